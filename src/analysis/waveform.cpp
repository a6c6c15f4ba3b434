#include "analysis/waveform.hpp"

#include <cmath>
#include <numeric>

#include "emberscope/base/math.hpp"

namespace emberscope {
namespace {

constexpr std::size_t kSamplesPerPoint = 6;
constexpr std::size_t kTriggerRange = 160;  // Points; a whole period of 50 Hz.
constexpr std::size_t kSmoothingTaps = 3;

using Stretch = std::array<float, kWavePoints + kTriggerRange>;

Stretch decimated(const RecentSamples& history, float gain) {
  constexpr std::size_t kWindow = kSamplesPerPoint * kSmoothingTaps;
  Stretch points{};
  const float* from = history.end() - kWindow - (points.size() - 1) * kSamplesPerPoint;
  for (float& point : points) {
    point = std::accumulate(from, from + kWindow, 0.0F) * gain / kWindow;
    from += kSamplesPerPoint;
  }
  return points;
}

std::size_t best_match(const Stretch& stretch, const Trace& shown) {
  std::array<float, kTriggerRange + 1> likeness{};
  for (std::size_t i = 0; i < kWavePoints; i += 2) {
    for (std::size_t at = 0; at < likeness.size(); ++at) likeness[at] += shown[i] * stretch[at + i];
  }
  // Searching from the end makes the newest sound win a tie.
  return likeness.rend() - std::max_element(likeness.rbegin(), likeness.rend()) - 1;
}

void follow(Trace& trace, const Stretch& stretch, std::size_t start) {
  for (std::size_t i = 0; i < kWavePoints; ++i) {
    const float raw = 0.8F * stretch[start + i];
    const float next = mix(trace[i], raw / std::sqrt(1 + raw * raw), 0.45F);
    trace[i] = std::abs(next) < 1e-6F ? 0 : next;
  }
}

}  // namespace

void update_traces(AudioFrame& frame, const RecentSamples& left, const RecentSamples& right,
                   float gain) {
  const Stretch lefts = decimated(left, gain);
  const Stretch rights = decimated(right, gain);
  Stretch both{};
  std::ranges::transform(lefts, rights, both.begin(), [](float a, float b) { return (a + b) / 2; });

  const std::size_t start = best_match(both, frame.waveform);
  follow(frame.waveform, both, start);
  follow(frame.left, lefts, start);
  follow(frame.right, rights, start);
}

}  // namespace emberscope
