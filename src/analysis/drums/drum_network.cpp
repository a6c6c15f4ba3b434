#include "analysis/drums/drum_network.hpp"

namespace emberscope {

DrumChances DrumNetwork::hear(const DrumBands& magnitudes) {
  constexpr float kPeakSinking = 0.004F;  // 2 dB a second.
  const DrumBands loudness = relative_.of(magnitudes);
  DrumBands levels{};
  DrumBands changes{};
  DrumBands below_peaks{};
  for (std::size_t band = 0; band < loudness.size(); ++band) {
    levels[band] = 0.4F * loudness[band] - 2;
    changes[band] = 1.5F * (loudness[band] - last_[band]);
    rises_[band] = 1.5F * (loudness[band] - recent_[band]);
    below_peaks[band] = 0.7F * (loudness[band] - peaks_[band]) + 1;
    peaks_[band] = std::max(peaks_[band] - kPeakSinking, loudness[band]);
  }
  last_ = loudness;
  approach(recent_, loudness, 0.2F);

  Weights weights = weights_;
  const auto& remembered =
      memory_.step(weights, concatenated(levels, changes, rises_, below_peaks));
  Numbers<9> chances = dense<9>(weights, remembered);
  for (float& chance : chances) chance = logistic(chance);
  return {part_of<0, 4>(chances), part_of<4, 4>(chances), chances.back()};
}

}  // namespace emberscope
