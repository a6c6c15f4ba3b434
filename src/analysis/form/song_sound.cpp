#include "analysis/form/song_sound.hpp"

#include <utility>

#include "analysis/beat/frame.hpp"

namespace emberscope::form {
namespace {

constexpr int kFramesASlice = 5;
constexpr double kSliceSeconds = static_cast<double>(kFramesASlice) / tracking::kFrameRate;
constexpr float kSilenceDb = -120;

/// The downbeats, with lines about two seconds apart wherever there are none.
std::vector<double> bar_lines(std::span<const SongBeat> beats, double end) {
  constexpr double kFreeBar = 2;
  constexpr double kShortestBar = 0.4;
  std::vector<double> lines{0};
  const auto fill_to = [&](double next) {
    const double from = lines.back();
    const double count = std::round((next - from) / kFreeBar);
    for (int line = 1; line < count; ++line) lines.push_back(from + (next - from) * line / count);
  };
  double last_beat = 0;
  bool broken = false;  // Whether the beat has been away since the last line.
  for (const SongBeat& beat : beats) {
    broken |= beat.seconds - std::exchange(last_beat, beat.seconds) > SongMap::kLongestBeat;
    if (beat.place.beat != 0 || beat.seconds < kShortestBar || beat.seconds > end - kShortestBar)
      continue;
    if (std::exchange(broken, false)) fill_to(beat.seconds);
    lines.push_back(beat.seconds);
  }
  if (broken || end - last_beat > SongMap::kLongestBeat) fill_to(end);
  lines.push_back(end);
  return lines;
}

template <std::size_t kCount>
void normalise(Numbers<kCount>& values) {
  const float length = std::sqrt(dot_product(values, values)) + 1e-3F;
  for (float& value : values) value /= length;
}

}  // namespace

void SongSound::add(const tracking::FineBands& magnitudes, const tracking::FineBands& loudness) {
  if (frames_ == 0) slices_.emplace_back();
  frames_ = (frames_ + 1) % kFramesASlice;
  Slice& slice = slices_.back();
  tracking::FineBands decibels{};
  for (std::size_t band = 0; band < decibels.size(); ++band) {
    decibels[band] = std::max(20 * std::log10(magnitudes[band] + 1e-9F), kSilenceDb) - kSilenceDb;
    slice.strokes +=
        std::max(loudness[band] - recent_[band], 0.0F) / real(kFramesASlice * decibels.size());
  }
  approach(recent_, loudness, 0.3F);
  add_to(slice.decibels, tracking::in_groups(decibels), 1.0F / kFramesASlice);
  add_to(slice.notes, tracking::notes_shape(loudness), 1.0F / kFramesASlice);
}

BarSound SongSound::bar(double start, double end, float loudest_db) const {
  constexpr float kFloorDb = -55;
  const auto first =
      std::min(static_cast<std::size_t>(start / kSliceSeconds + 0.8), slices_.size() - 1);
  const auto last =
      std::clamp(static_cast<std::size_t>(end / kSliceSeconds + 0.3), first + 1, slices_.size());
  BarSound bar{start, end};
  for (std::size_t at = first; at < last; ++at) {
    const Slice& slice = slices_[at];
    for (std::size_t group = 0; group < bar.timbre.size(); ++group)
      bar.timbre[group] +=
          std::max(slice.decibels[group] - loudest_db, kFloorDb) / real(last - first);
    bar.strokes += slice.strokes / real(last - first);
    const std::size_t quarter = 4 * (at - first) / (last - first);
    for (std::size_t note = 0; note < slice.notes.size(); ++note) {
      bar.notes[quarter * slice.notes.size() + note] += slice.notes[note];
      bar.chords[quarter * 12 + note % 12] += slice.notes[note];
    }
  }
  normalise(bar.notes);
  normalise(bar.chords);
  return bar;
}

std::vector<BarSound> SongSound::bars(std::span<const SongBeat> beats) const {
  constexpr float kGoneDb = 40;  // Below the loudest.
  float loudest_db = 0;
  for (const Slice& slice : slices_)
    loudest_db = std::max(loudest_db, std::ranges::max(slice.decibels));
  std::size_t end = slices_.size();
  while (end > 0 &&
         std::ranges::max(slices_[end - 1].decibels) <= std::max(loudest_db - kGoneDb, 0.0F))
    --end;
  if (end == 0) return {};

  const std::vector<double> lines = bar_lines(beats, static_cast<double>(end) * kSliceSeconds);
  std::vector<BarSound> bars;
  for (std::size_t line = 1; line < lines.size(); ++line)
    bars.push_back(bar(lines[line - 1], lines[line], loudest_db));
  return bars;
}

}  // namespace emberscope::form
