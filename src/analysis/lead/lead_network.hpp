#pragma once

#include "analysis/networks/bands.hpp"
#include "analysis/networks/layers.hpp"
#include "analysis/recent_samples.hpp"
#include "emberscope/analysis/fft.hpp"

namespace emberscope {

/// One for each quarter tone from G2 up.
using Pitches = Numbers<88>;

struct LeadChances {
  Pitches pitches;
  float strength;  ///< That there is a lead, and that it stands out.
};

/// The same small layers judge each pitch by its harmonics. training/lead defines them and their
/// features, and a test compares the two.
class LeadNetwork {
 public:
  LeadNetwork();

  /// Thirty times a second.
  LeadChances hear(const RecentSamples& samples);

 private:
  static constexpr std::size_t kWidth = 16;
  /// Quarter tones, from an octave below the lowest pitch to three above the highest.
  using QuarterTones = Numbers<Pitches{}.size() + 96>;
  using Views = std::array<Numbers<4>, QuarterTones{}.size()>;
  using Layer = std::array<Numbers<kWidth>, Pitches{}.size()>;

  QuarterTones magnitudes(const RecentSamples& samples);
  Views views_of(const QuarterTones& loudness);

  Fft fft_{RecentSamples{}.size()};
  QuarterTones centres_{};  ///< In bins.
  RelativeLoudness relative_{0.02F, 40};
  QuarterTones last_{};
  QuarterTones usual_{};
  Weights weights_ = weights_of<NetworkName::kLead>();
  std::array<Layer, 4> harmonics_{};  ///< The first layer's outputs, newest first.
  Recurrent<32, 1> memory_;
};

}  // namespace emberscope
