#include "analysis/chords.hpp"

#include "analysis/recent_samples.hpp"
#include "emberscope/music/sample.hpp"

namespace emberscope {
namespace {

/// How much of each of the twelve notes sounds, from C.
struct SoundingNotes {
  Numbers<12> all{};
  Numbers<12> bass{};
  int pure_peaks = 0;  ///< Those that noise hardly ever makes.
};

/// A peak counts for as much as it stands clear of the spectrum round it.
SoundingNotes notes_in(std::span<const float> bins) {
  constexpr float kLowestHertz = 50;
  constexpr float kHighestHertz = 1600;
  constexpr float kBassHertz = 180;
  constexpr float kClearance = 1.5F;
  constexpr float kPureClearance = 5;
  constexpr float kCompression = 0.4F;
  constexpr float kTuneHertz = 800;  // Higher notes are more often the tune's than the chord's.
  constexpr float kHertzOfC = 16.3516F;
  constexpr std::size_t kReach = 8;
  const float bin_hertz = kSampleRate / 2.0F / real(bins.size() - 1);
  SoundingNotes notes;
  for (auto bin = static_cast<std::size_t>(kLowestHertz / bin_hertz);
       real(bin) * bin_hertz < kHighestHertz; ++bin) {
    const float peak = bins[bin];
    if (peak <= bins[bin - 1] || peak <= bins[bin + 1]) continue;
    Numbers<2 * kReach + 1> around{};
    std::ranges::copy(bins.subspan(bin - kReach, around.size()), around.begin());
    std::ranges::nth_element(around, around.begin() + kReach);
    const float clear = peak - kClearance * around[kReach];
    if (clear <= 0) continue;
    if (peak > kPureClearance * around[kReach]) ++notes.pure_peaks;

    // Where the top of a Hann window's peak lies between three bins.
    const float off =
        2 * (bins[bin + 1] - bins[bin - 1]) / (bins[bin - 1] + 2 * peak + bins[bin + 1]);
    const float hertz = (real(bin) + off) * bin_hertz;
    const int note = round_to_int(12 * std::log2(hertz / kHertzOfC)) % 12;
    const float weight = std::pow(clear, kCompression) / (1 + hertz / kTuneHertz);
    notes.all[note] += weight;
    if (hertz < kBassHertz) notes.bass[note] += weight;
  }
  return notes;
}

}  // namespace

bool Chords::update(AudioFrame& frame, std::span<const float> samples) {
  constexpr int kTicksBetween = 4;
  constexpr float kBassWeight = 0.6F;
  constexpr float kLoyalty = 0.08F;
  constexpr float kEvidenceToChange = 2;
  constexpr float kKeyWeight = 2;
  constexpr float kKeyStep = 0.01F;
  append(history_, samples);
  ticks_ = (ticks_ + 1) % kTicksBetween;
  if (ticks_ != 1 || frame.silent) return false;

  SoundingNotes notes = notes_in(fft_.magnitudes(history_));
  if (notes.pure_peaks < 2) {
    approach(evidence_, {}, 0.1F);
    return false;
  }
  const float length = std::sqrt(dot_product(notes.all, notes.all));
  for (auto* row : {&notes.all, &notes.bass}) {
    for (float& note : *row) note /= length;
  }
  approach(key_, notes.all, kKeyStep);
  Fits fits{};
  for (std::size_t chord = 0; chord < fits.size(); ++chord) {
    const std::size_t root = chord / 2;
    const std::size_t third = (root + 4 - chord % 2) % 12;
    // A third is often faint or missing, and then the key says which it is.
    fits[chord] = notes.all[root] + notes.all[third] + notes.all[(root + 7) % 12] +
                  kBassWeight * notes.bass[root] + kKeyWeight * std::min(key_[third], 0.2F);
  }
  for (std::size_t chord = 0; chord < fits.size(); ++chord)
    evidence_[chord] = std::max(evidence_[chord] + fits[chord] - fits[chord_] - kLoyalty, 0.0F);

  const std::size_t best = index_of_highest(evidence_);
  if (evidence_[best] < kEvidenceToChange) return false;
  chord_ = best;
  evidence_ = {};
  frame.harmony = real(chord_) / (fits.size() - 1);
  return true;
}

}  // namespace emberscope
