#include "analysis/lead/lead_network.hpp"

#include "emberscope/music/sample.hpp"

namespace emberscope {
namespace {

/// From a pitch's index to those of its harmonics 1 to 8, and of 0.5, 1.5 and 2.5, which tell it
/// from the octave below.
constexpr std::array<std::size_t, 11> kHarmonicOffsets{0, 24, 38, 48, 56, 62, 72, 80, 86, 91, 96};

}  // namespace

LeadNetwork::LeadNetwork() {
  constexpr float kLowestHertz = 48.9994F;  // G1.
  for (std::size_t band = 0; band < centres_.size(); ++band)
    centres_[band] =
        kLowestHertz * std::exp2(real(band) / 24) * RecentSamples{}.size() / kSampleRate;
}

/// Read between two bins, or the highest bin within an eighth of a tone.
LeadNetwork::QuarterTones LeadNetwork::magnitudes(const RecentSamples& samples) {
  constexpr float kEighthTone = 1.0145453F;
  const auto bins = fft_.magnitudes(samples);
  QuarterTones bands{};
  std::ranges::transform(centres_, bands.begin(), [&](float centre) {
    const auto below = static_cast<std::size_t>(centre);
    float highest = mix(bins[below], bins[below + 1], centre - real(below));
    for (auto bin = static_cast<std::size_t>(centre / kEighthTone) + 1;
         real(bin) <= centre * kEighthTone; ++bin)
      highest = std::max(highest, bins[bin]);
    return highest;
  });
  return bands;
}

/// Each band's loudness, and that against its neighbours, the last frame and the last second.
LeadNetwork::Views LeadNetwork::views_of(const QuarterTones& loudness) {
  constexpr int kReach = 4;
  constexpr int kLast = QuarterTones{}.size() - 1;
  approach(usual_, loudness, 0.04F);
  Views views{};
  for (int band = 0; band <= kLast; ++band) {
    float around = 0;
    for (int other = band - kReach; other <= band + kReach; ++other)
      around += loudness[std::clamp(other, 0, kLast)];
    const float own = loudness[band];
    views[band] = {0.5F * own - 1.5F, 1.5F * (own - around / (2 * kReach + 1)), own - last_[band],
                   own - usual_[band]};
  }
  last_ = loudness;
  return views;
}

LeadChances LeadNetwork::hear(const RecentSamples& samples) {
  const Views views = views_of(relative_.of(magnitudes(samples)));
  std::shift_right(harmonics_.begin(), harmonics_.end(), 1);
  Layer judged{};
  Pitches scores{};
  Weights weights;
  for (std::size_t pitch = 0; pitch < scores.size(); ++pitch) {
    Numbers<4 * kHarmonicOffsets.size() + 1> shown{};
    for (float* next = shown.data(); const std::size_t offset : kHarmonicOffsets)
      next = std::ranges::copy(views[pitch + offset], next).out;
    shown.back() = 2 * real(pitch) / (scores.size() - 1) - 1;

    weights = weights_;
    harmonics_[0][pitch] = rectified(dense<kWidth>(weights, shown));
    const auto course =
        concatenated(harmonics_[0][pitch], harmonics_[1][pitch], harmonics_[3][pitch]);
    judged[pitch] = rectified(dense<kWidth>(weights, course));
    scores[pitch] = dense<1>(weights, judged[pitch])[0];
  }

  const Pitches chances = softmax(scores);
  Numbers<2 * kWidth> pooled{};
  for (std::size_t pitch = 0; pitch < scores.size(); ++pitch) {
    for (std::size_t i = 0; i < kWidth; ++i) {
      pooled[i] += chances[pitch] * judged[pitch][i];
      pooled[kWidth + i] += judged[pitch][i] / scores.size();
    }
  }
  const auto& remembered = memory_.step(weights, pooled);
  return {chances, logistic(dense<1>(weights, remembered)[0])};
}

}  // namespace emberscope
