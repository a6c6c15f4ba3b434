#include "analysis/lead/lead_signals.hpp"

#include "emberscope/base/tick.hpp"

namespace emberscope {
namespace {

constexpr int kHighestPitch = Pitches{}.size() - 1;

/// Spread out, by `keep` of what a neighbour has.
Pitches widened(Pitches chances, float keep) {
  for (int i = 1; i <= kHighestPitch; ++i) chances[i] = std::max(chances[i], keep * chances[i - 1]);
  for (int i = kHighestPitch; i > 0; --i)
    chances[i - 1] = std::max(chances[i - 1], keep * chances[i]);
  return chances;
}

/// From 0 to 1, between the quarter tones.
float middle_of_peak(const Pitches& chances) {
  const auto peak = static_cast<int>(index_of_highest(chances));
  float total = 0;
  float sum = 0;
  for (int i = std::max(peak - 1, 0); i <= std::min(peak + 1, kHighestPitch); ++i) {
    total += chances[i];
    sum += chances[i] * real(i);
  }
  return sum / total / kHighestPitch;
}

}  // namespace

/// A tune mostly stays on its note, and otherwise within its range.
void LeadSignals::follow(const LeadChances& heard) {
  constexpr float kNewNote = 0.3F;
  constexpr float kNewRange = 0.003F;
  constexpr float kLeastLead = 0.5F;
  constexpr float kRangeStep = 0.02F;
  constexpr float kPeakDecay = 1 - 2 * kTickSeconds / 6;
  constexpr float kFaintestPeak = 0.4F;
  const Pitches held = widened(belief_, 0.3F);
  const Pitches within_range = widened(range_, 0.85F);
  float total = 0;
  for (std::size_t i = 0; i < belief_.size(); ++i)
    total += belief_[i] = heard.pitches[i] * (held[i] + kNewNote * within_range[i] + kNewRange);
  for (float& chance : belief_) chance /= total;
  approach(range_, belief_, kRangeStep * heard.strength);

  // A voice that lies deep in its mix still leads, as other levels go by their own recent peaks.
  lasting_ = approached(lasting_, heard.strength, 0.25F);
  peak_ = std::max({peak_ * kPeakDecay, lasting_, kFaintestPeak});
  strength_ = saturate(1.15F * heard.strength / peak_ - 0.1F);
  if (strength_ > kLeastLead) pitch_ = middle_of_peak(belief_);
}

void LeadSignals::update(AudioFrame& frame, const RecentSamples& samples) {
  rests_ = !rests_;
  if (!rests_) follow(network_.hear(samples));
  const float strength = frame.silent ? 0 : strength_;
  frame.melody = approached(frame.melody, strength, strength > frame.melody ? 0.35F : 0.15F);
  if (!frame.silent) frame.pitch = mix(frame.pitch, pitch_, 0.35F);
}

}  // namespace emberscope
