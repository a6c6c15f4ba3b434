#include "analysis/beat/notes.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "emberscope/base/math.hpp"

namespace emberscope::tracking {

NoteChanges NoteMeter::measure(const Hop& hop, float faint) {
  decimate(hop);
  const auto bins = fft_.magnitudes(samples_.by_age());
  Pitches now{};
  for (std::size_t bin = 0; bin < kBins; ++bin) now[bin] = std::log(1 + bins[bin] / faint);
  pitches_.push(now);
  // The roots keep one loud syncopation from outvoting several plain beats.
  return {.bass = std::sqrt(bass_rise()),
          .fresh = std::sqrt(fresh_rise()),
          .harmony = harmony_change()};
}

/// The low-pass filter is a triangle two blocks wide.
void NoteMeter::decimate(const Hop& hop) {
  static_assert(kSamplesPerHop % kDecimation == 0);
  for (std::size_t block = 0; block < hop.size(); block += kDecimation) {
    float falling = 0;
    float rising = 0;
    for (std::size_t i = 0; i < kDecimation; ++i) {
      falling += hop[block + i] * real(kDecimation - i);
      rising += hop[block + i] * real(i);
    }
    samples_.push((carried_ + falling) / (kDecimation * kDecimation));
    carried_ = rising;
  }
}

float NoteMeter::bass_rise() const {
  constexpr std::size_t kLowestBin = 4;    // 47 Hz
  constexpr std::size_t kHighestBin = 17;  // 200 Hz
  constexpr std::size_t kRiseHops = 6;
  const auto past = pitches_.by_age();
  float rise = 0;
  for (std::size_t bin = kLowestBin; bin <= kHighestBin; ++bin) {
    rise += std::max(0.0F, past[0][bin] - past[kRiseHops][bin]);
  }
  return rise;
}

/// A note that repeats on every off-beat is heard only once.
float NoteMeter::fresh_rise() const {
  const auto past = pitches_.by_age();
  Pitches heard{};
  for (std::size_t age = kNoteLatency; age < kMemory; age += 2) {
    for (std::size_t bin = 0; bin < kBins; ++bin) heard[bin] = std::max(heard[bin], past[age][bin]);
  }
  float rise = 0;
  for (std::size_t bin = 0; bin < kBins; ++bin) rise += std::max(0.0F, past[0][bin] - heard[bin]);
  return rise;
}

/// The cosine distance between the notes of the last fifth of a second and of the one before.
float NoteMeter::harmony_change() const {
  constexpr std::size_t kSpan = 24;
  const Pitches after = held_notes(0, kSpan);
  const Pitches before = held_notes(kSpan, kSpan);
  const auto product = [](const Pitches& a, const Pitches& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0F);
  };
  return 1 - product(after, before) / std::sqrt(product(after, after) * product(before, before));
}

/// The peaks of the summed spectrum. Drums are broad, and so drop out.
NoteMeter::Pitches NoteMeter::held_notes(std::size_t youngest, std::size_t span) const {
  constexpr std::size_t kReach = 3;  // Bins on either side that a peak stands above.
  constexpr float kFloor = 0.25F;    // Makes any two spectra without notes alike.
  const auto past = pitches_.by_age().subspan(youngest);
  Pitches sum{};
  for (std::size_t age = 0; age < span; age += 2) {
    for (std::size_t bin = 0; bin < kBins; ++bin) sum[bin] += past[age][bin];
  }
  Pitches peaks{};
  for (std::size_t bin = kReach; bin < kBins - kReach; ++bin) {
    float around = 0;
    for (std::size_t i = 0; i <= 2 * kReach; ++i) around += sum[bin - kReach + i];
    peaks[bin] = kFloor + std::max(0.0F, sum[bin] - around / (2 * kReach + 1));
  }
  return peaks;
}

}  // namespace emberscope::tracking
