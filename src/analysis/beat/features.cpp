#include "analysis/beat/features.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "emberscope/base/math.hpp"

namespace emberscope::tracking {
namespace {

/// One step of a running mean. In silence it comes to 0, and not to slow, denormal numbers.
float approach(float mean, float value, float step) {
  const float next = mix(mean, value, step);
  return std::abs(next) < 1e-15F ? 0 : next;
}

template <std::size_t kCount>
void approach(std::array<float, kCount>& means, const std::array<float, kCount>& values,
              float step) {
  for (std::size_t i = 0; i < kCount; ++i) means[i] = approach(means[i], values[i], step);
}

template <std::size_t kCount>
float mean_of(const std::array<float, kCount>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0F) / kCount;
}

template <std::size_t kCount>
float dot_product(const std::array<float, kCount>& a, const std::array<float, kCount>& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0F);
}

template <std::size_t kCount>
std::array<float, kCount / 4> in_groups(const std::array<float, kCount>& values) {
  std::array<float, kCount / 4> means{};
  for (std::size_t i = 0; i < kCount; ++i) means[i / 4] += values[i] / 4;
  return means;
}

}  // namespace

/// The bands are one bin apart up to 265 Hz, and a semitone apart from there to 10.7 kHz.
FeatureMeter::FeatureMeter() {
  const auto centre = [](std::size_t index) {
    return index <= kLinearBands ? real(index + 1)
                                 : (kLinearBands + 1) * std::exp2(real(index - kLinearBands) / 12);
  };
  for (std::size_t band = 0; band < kAllBands; ++band) {
    const float low = centre(band);
    const float middle = centre(band + 1);
    const float high = centre(band + 2);
    Triangle& triangle = triangles_[band];
    triangle.first_bin = static_cast<std::size_t>(low) + 1;
    for (std::size_t bin = triangle.first_bin; real(bin) < high; ++bin) {
      triangle.weights.push_back(
          std::min((real(bin) - low) / (middle - low), (high - real(bin)) / (high - middle)));
    }
  }
}

FeatureMeter::Levels FeatureMeter::loudness_of(const RecentSamples& samples) {
  const auto bins = fft_.magnitudes(samples);
  Levels levels{};
  std::ranges::transform(triangles_, levels.begin(), [&](const Triangle& triangle) {
    float power = 0;
    std::size_t bin = triangle.first_bin;
    for (const float weight : triangle.weights) {
      power += weight * bins[bin] * bins[bin];
      ++bin;
    }
    return std::sqrt(power);
  });
  level_ = approach(level_, mean_of(levels), 0.02F);
  for (float& level : levels) level = std::log1p(40 * level / (level_ + 1e-9F));
  return levels;
}

template <std::size_t kCount>
auto FeatureMeter::PitchChange<kCount>::measure(std::array<float, kCount> pitches)
    -> std::array<float, kMemories.size()> {
  const float mean = mean_of(pitches);
  for (float& pitch : pitches) pitch -= mean;
  approach(now, pitches, 0.4F);
  std::array<float, kMemories.size()> changes{};
  for (std::size_t i = 0; i < changes.size(); ++i) {
    approach(pasts[i], pitches, kMemories[i] / 3);
    const float norms = std::sqrt(dot_product(now, now) * dot_product(pasts[i], pasts[i]));
    changes[i] = 2 - 2 * dot_product(now, pasts[i]) / (norms + 0.1F);
  }
  return changes;
}

Features FeatureMeter::measure(const RecentSamples& samples) {
  const Levels loud = loudness_of(samples);
  Features features{};
  float* next = features.data();

  const auto groups = in_groups(loud);
  approach(usual_, groups, 0.02F);
  next = std::ranges::transform(groups, next, [](float level) { return 0.5F * level - 1.5F; }).out;
  next = std::ranges::transform(groups, usual_, next, std::minus{}).out;

  for (std::size_t i = 0; i < kMemories.size(); ++i) {
    Levels rises{};
    std::ranges::transform(loud, pasts_[i], rises.begin(), [](float level, float past) {
      return 3 * std::max(level - past, 0.0F);
    });
    next = std::ranges::copy(in_groups(rises), next).out;
    approach(pasts_[i], loud, kMemories[i]);
  }

  std::array<float, kLinearBands> bass{};
  std::copy_n(loud.begin(), bass.size(), bass.begin());
  std::array<float, 12> notes{};
  for (std::size_t i = 0; i < 3 * notes.size(); ++i)
    notes[i % notes.size()] += loud[kLinearBands + i];
  next = std::ranges::copy(bass_.measure(bass), next).out;
  std::ranges::copy(chord_.measure(notes), next);
  return features;
}

}  // namespace emberscope::tracking
