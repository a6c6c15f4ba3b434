#include "analysis/drums/drum_bands.hpp"

namespace emberscope {
namespace {

/// A Hann window of 4 ms, which passes what is below about 250 Hz.
const Numbers<192>& low_pass() {
  static const Numbers<192> kernel = [] {
    Numbers<192> taps{};
    for (std::size_t i = 0; i < taps.size(); ++i)
      taps[i] = (1 - std::cos(kTau * real(i) / taps.size())) / taps.size();
    return taps;
  }();
  return kernel;
}

/// Summed eight abreast, so that it can be vectorised. The length is a multiple of that.
float correlation(std::span<const float> a, std::span<const float> b) {
  Numbers<8> sums{};
  for (std::size_t at = 0; at < a.size(); at += sums.size()) {
    for (std::size_t lane = 0; lane < sums.size(); ++lane)
      sums[lane] += a[at + lane] * b[at + lane];
  }
  return std::accumulate(sums.begin(), sums.end(), 0.0F);
}

}  // namespace

void DrumBandMeter::take_low_sound(std::size_t new_samples) {
  const auto& kernel = low_pass();
  since_low_ = std::min(since_low_ + new_samples, history_.size() - kernel.size());
  Numbers<RecentSamples{}.size() / kLowStride> fresh{};
  std::size_t count = 0;
  while (since_low_ >= kLowStride) {
    since_low_ -= kLowStride;
    fresh[count++] = correlation(kernel, std::span{history_}.last(since_low_ + kernel.size()));
  }
  append(low_, std::span{fresh}.first(count));
}

/// The low spectrum, less the piece of the last tenth of a second that is most like it. A held note
/// so cancels itself, and leaves the kick.
Numbers<10> DrumBandMeter::new_bass() {
  const std::span now = std::span{low_}.last(kLowWindow);
  std::span<const float> likest = now;
  float best_share = 0;
  float most_cancelled = 0;
  for (std::size_t first = 0; first + 2 * kLowWindow <= low_.size(); ++first) {
    const std::span earlier = std::span{low_}.subspan(first, kLowWindow);
    const float product = correlation(now, earlier);
    if (product <= 0) continue;
    const float power = correlation(earlier, earlier) + 1e-20F;
    const float share = std::min(product / power, 1.0F);
    const float cancelled = share * (2 * product - share * power);
    if (cancelled <= most_cancelled) continue;
    likest = earlier;
    best_share = share;
    most_cancelled = cancelled;
  }
  Numbers<kLowWindow> rest{};
  std::ranges::transform(now, likest, rest.begin(),
                         [&](float own, float earlier) { return own - best_share * earlier; });
  Numbers<10> bands{};
  std::ranges::copy(low_fft_.magnitudes(rest).subspan(1, bands.size()), bands.begin());
  return bands;
}

DrumBands DrumBandMeter::magnitudes(std::span<const float> samples) {
  append(history_, samples);
  take_low_sound(samples.size());
  Numbers<12> slow{};
  std::ranges::copy(slow_fft_.magnitudes(history_).subspan(2, slow.size()), slow.begin());
  return concatenated(
      quick_.magnitudes(quick_fft_.magnitudes(std::span{history_}.last(kQuickWindow))), slow,
      new_bass());
}

}  // namespace emberscope
