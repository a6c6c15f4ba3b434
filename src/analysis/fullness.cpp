#include "analysis/fullness.hpp"

#include "emberscope/base/tick.hpp"

namespace emberscope {

void FullnessMeter::update(AudioFrame& frame) {
  constexpr float kMemorySeconds = 60;
  constexpr float kSecondsToTrust = 14;
  const float power = std::pow(10.0F, frame.input_db / 10);
  power_ = frame.new_track || frame.drop ? power : approached(power_, power, kTickSeconds / 0.8F);
  const float level_db = 10 * std::log10(power_ + 1e-10F);

  float heard = 0;
  float quieter = 0;
  for (std::size_t step = 0; step < seconds_at_.size(); ++step) {
    heard += seconds_at_[step];
    quieter +=
        seconds_at_[step] * share_louder(level_db - kQuietestDb - real(step) / kStepsADecibel);
  }
  const float driving = mix(frame.intensity, frame.energy, 0.7F);
  // Songs grow, so what has not been heard yet is taken to be mostly louder.
  const float rank = (quieter + kSecondsToTrust * 0.5F * driving) / (heard + kSecondsToTrust);
  const float wanted = frame.silent ? 0 : saturate(1.25F * mix(driving, rank, 0.75F) - 0.05F);
  fullness_ = frame.drop ? wanted : approached(fullness_, wanted, kTickSeconds / 0.4F);
  frame.fullness = fullness_;
  if (frame.silent) return;

  // The whole band at a level that is far below all that went before has been turned down.
  const bool turned_down = frame.intensity > 0.85F && quieter < 0.02F * heard;
  const float forgotten =
      frame.new_track ? 0.85F : kTickSeconds / (turned_down ? 6 : kMemorySeconds);
  approach(seconds_at_, {}, forgotten);
  const int step = round_to_int((level_db - kQuietestDb) * kStepsADecibel);
  seconds_at_[std::clamp(step, 0, static_cast<int>(seconds_at_.size()) - 1)] += kTickSeconds;
}

}  // namespace emberscope
