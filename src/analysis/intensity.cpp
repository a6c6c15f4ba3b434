#include "analysis/intensity.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/levels.hpp"
#include "emberscope/base/math.hpp"
#include "emberscope/music/sample.hpp"

namespace emberscope {

void IntensityMeter::update(AudioFrame& frame, const Bands& bands) {
  constexpr float kFloor = 1e-10F;
  power_ = mix(power_, std::pow(10.0F, frame.input_db / 10), kTickSeconds / 0.5F) + kFloor;
  const float level_db = 10 * std::log10(power_);

  // Whether the whole band is playing, which the volume knob does not change.
  const auto [bass, mid, treble] = registers_of(bands);
  bass_share_ =
      std::max({bass_share_ * (1 - kTickSeconds), bass / (bass + mid + treble + 1e-3F), 0.01F});
  usual_bass_share_ = std::max(usual_bass_share_ * (1 - kTickSeconds / 90), bass_share_);
  since_onset_ = frame.onset ? 0 : std::min(since_onset_ + kTickSeconds, 10.0F);
  const float struck = saturate(1.5F - 0.6F * since_onset_);
  const float whole = struck * ease((bass_share_ / usual_bass_share_ - 0.35F) / 0.35F);

  // So if it is, and the level has fallen, someone has turned it down.
  constexpr float kDeepestQuietDb = 18;
  fullest_db_ -= (0.12F + 1.5F * whole) * kTickSeconds;
  fullest_db_ =
      std::clamp(frame.new_track ? level_db : fullest_db_, level_db, level_db + kDeepestQuietDb);

  const float loud = saturate(1 + (level_db - fullest_db_ + 2.5F) / 8);
  const float heard = frame.silent ? 0 : mix(0.75F * loud, 0.25F + 0.75F * loud, whole);
  const float seconds = heard > frame.intensity ? 0.15F : 1.0F;
  frame.intensity = frame.drop ? 1 : mix(frame.intensity, heard, kTickSeconds / seconds);
  if (frame.intensity < 1e-4F) frame.intensity = 0;
}

}  // namespace emberscope
