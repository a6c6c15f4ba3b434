#include "analysis/drums/drum_signals.hpp"

#include <utility>

namespace emberscope {
namespace {

struct Drum {
  float AudioFrame::*signal;
  std::size_t first_band;  ///< Where its strength is measured.
  std::size_t end_band;
  float decay;  ///< What is left after a tick.
};

constexpr std::array kDrums{Drum{&AudioFrame::kick, 1, 5, 0.86F},
                            Drum{&AudioFrame::snare, 7, 34, 0.85F},
                            Drum{&AudioFrame::hat, 35, 42, 0.78F}};

/// However soft a stroke is, and whatever is left of the last, the signal leaps by this much.
constexpr float kLeastLeap = 0.25F;

/// The middle of what has just grown louder, in bands.
float height_of(const DrumBands& rises) {
  float total = 1e-6F;
  float sum = 0;
  for (std::size_t band = 0; band < kDrums.back().end_band; ++band) {
    const float weight = rises[band] > 0 ? rises[band] * rises[band] : 0;
    total += weight;
    sum += weight * real(band);
  }
  return sum / total;
}

}  // namespace

/// A clear stroke is reported at once, and a doubtful one when more of it has been heard. Where all
/// are doubtful, the drum is buried in the mix, and less will do.
float DrumSignals::Strokes::hear(float at_once, float later, float level) {
  constexpr float kAtOnceShare = 0.65F;
  constexpr float kLaterShare = 0.35F;
  constexpr float kLeastSurest = 0.45F;
  constexpr int kTicksToNext = 4;
  constexpr int kTicksToNextLater = 6;
  surest_ = std::max({surest_ * (1 - kTickSeconds / 4), later, kLeastSurest});
  hardest_ = std::max(hardest_ * (1 - kTickSeconds / 8), 1e-9F);
  recent_level_ = std::max(approached(recent_level_, 0, 0.2F), level);
  ticks_since_ = std::min(ticks_since_ + 1, kIdleTicks);
  const bool struck = (at_once > kAtOnceShare * surest_ && ticks_since_ >= kTicksToNext) ||
                      (later > kLaterShare * surest_ && ticks_since_ >= kTicksToNextLater);
  if (!struck) return 0;
  ticks_since_ = 0;
  hardest_ = std::max(hardest_, recent_level_);
  return mix(kLeastLeap, 1.0F, std::min(1.2F * recent_level_ / hardest_, 1.0F));
}

/// Each note is a soft hat. The lower ones are kicks, as are new chords, and the higher are snares;
/// a run of either is thinned out, so that the three differ.
Numbers<3> DrumSignals::played_by_notes(const AudioFrame& frame, float note, bool new_chord) {
  constexpr float kSoftness = 0.7F;
  constexpr float kDiedAway = 0.03F;
  if (new_chord && frame.kick < kDiedAway) return {kSoftness, note > 0 ? 0 : 0.4F, 0.4F};
  if (note == 0) return {};
  const float height = height_of(network_.rises());
  if (usual_height_ == 0) usual_height_ = height;
  const bool alike = std::abs(height - usual_height_) < 0.3F;
  was_low_ = alike ? !was_low_ : height < usual_height_;
  usual_height_ = mix(usual_height_, height, 0.15F);
  const float strength = kSoftness * note;
  return {was_low_ && frame.kick < kDiedAway ? strength : 0,
          !was_low_ && frame.snare < kDiedAway ? strength : 0, kSoftness * strength};
}

void DrumSignals::update(AudioFrame& frame, std::span<const float> samples, bool new_chord) {
  constexpr float kNoKit = 0.25F;
  constexpr float kDoubtfulKit = 0.75F;
  constexpr float kSlurStep = 0.012F;  // Half a semitone in a tick.
  const DrumBands bands = bands_.magnitudes(samples);
  const auto [at_once, later, kit] = network_.hear(bands);
  kit_ = approached(kit_, kit, kTickSeconds / (kit > kit_ ? 0.3F : 1.5F));
  // A slurred note has no stroke, and shows only in the pitch.
  const bool slurred =
      std::abs(frame.pitch - std::exchange(last_pitch_, frame.pitch)) > kSlurStep &&
      frame.melody > 0.5F;
  const float note = notes_.hear(slurred ? 1 : at_once.back(), later.back(), mean_of(bands));
  // Notes can pass for hats, but hardly for a kit with no kick or snare.
  const bool no_kit = kit_ < (drums_[0].is_idle() && drums_[1].is_idle() ? kDoubtfulKit : kNoKit);
  const Numbers<3> stand_ins = no_kit ? played_by_notes(frame, note, new_chord) : Numbers<3>{};

  for (std::size_t i = 0; i < kDrums.size(); ++i) {
    const Drum& drum = kDrums[i];
    const float level =
        std::accumulate(bands.begin() + drum.first_band, bands.begin() + drum.end_band, 0.0F);
    const float strength = std::max(drums_[i].hear(at_once[i], later[i], level), stand_ins[i]);
    float& signal = frame.*drum.signal;
    if (strength > 0 && !frame.silent) {
      signal = std::min(std::max(strength, signal + kLeastLeap), 1.0F);
    } else {
      signal = signal < 1e-3F ? 0 : signal * drum.decay;
    }
  }
}

}  // namespace emberscope
