#include "analysis/beat/beat_features.hpp"

namespace emberscope::tracking {

FineBands BandMeter::magnitudes(const RecentSamples& samples) {
  return bands_.magnitudes(fft_.magnitudes(samples));
}

Numbers<kGroups> in_groups(const FineBands& bands) {
  Numbers<kGroups> means{};
  for (std::size_t i = 0; i < bands.size(); ++i) means[i / 4] += bands[i] / 4;
  return means;
}

Numbers<kLinearBands> bass_shape(const FineBands& loudness) {
  return less_mean(part_of<0, kLinearBands>(loudness));
}

Numbers<12> chord_shape(const FineBands& loudness) {
  Numbers<12> notes{};
  for (std::size_t i = 0; i < 3 * notes.size(); ++i)
    notes[i % notes.size()] += loudness[kLinearBands + i];
  return less_mean(notes);
}

Numbers<48> notes_shape(const FineBands& loudness) {
  Numbers<48> notes = part_of<kLinearBands, 48>(loudness);
  Numbers<8> means{};
  for (std::size_t i = 0; i < notes.size(); ++i) means[i / 6] += notes[i] / 6;
  for (std::size_t i = 0; i < notes.size(); ++i) notes[i] -= means[i / 6];
  return notes;
}

template <std::size_t kCount>
auto PastFeatureMeter::PitchChange<kCount>::measure(const Numbers<kCount>& shape)
    -> Numbers<kMemories.size()> {
  approach(now, shape, 0.4F);
  Numbers<kMemories.size()> changes{};
  for (std::size_t i = 0; i < changes.size(); ++i) {
    approach(pasts[i], shape, kMemories[i] / 3);
    changes[i] = unlikeness(now, pasts[i]);
  }
  return changes;
}

Numbers<kGroups> PastFeatureMeter::rises(std::size_t memory) {
  FineBands rises{};
  std::ranges::transform(loudness_, pasts_[memory], rises.begin(),
                         [](float level, float past) { return 3 * std::max(level - past, 0.0F); });
  approach(pasts_[memory], loudness_, kMemories[memory]);
  return in_groups(rises);
}

PastFeatures PastFeatureMeter::measure(const FineBands& magnitudes) {
  loudness_ = relative_.of(magnitudes);
  Numbers<kGroups> levels = in_groups(loudness_);
  approach(usual_, levels, 0.02F);
  Numbers<kGroups> above_usual{};
  std::ranges::transform(levels, usual_, above_usual.begin(), std::minus{});
  for (float& level : levels) level = 0.5F * level - 1.5F;
  return concatenated(levels, above_usual, rises(0), rises(1), rises(2),
                      bass_.measure(bass_shape(loudness_)), chord_.measure(chord_shape(loudness_)));
}

}  // namespace emberscope::tracking
