#include "emberscope/analysis/song_map.hpp"

#include <algorithm>

#include "emberscope/base/math.hpp"

namespace emberscope {
namespace {

template <typename Part>
std::size_t last_begun(const std::vector<Part>& parts, double time) {
  const auto begun = std::ranges::upper_bound(parts, time, {}, &Part::start) - parts.begin();
  return std::max<std::ptrdiff_t>(begun, 1) - 1;
}

}  // namespace

std::size_t SongMap::section_at(double time) const { return last_begun(sections, time); }
std::size_t SongMap::bar_at(double time) const { return last_begun(bars, time); }

double SongMap::nearest_bar(double time) const {
  const double before = bars[bar_at(time)].start;
  const double after = bars[std::min(bar_at(time) + 1, bars.size() - 1)].start;
  return after - time < time - before ? after : before;
}

Rhythm SongMap::rhythm_at(double time) const {
  const std::int64_t passed =
      std::ranges::upper_bound(beats, time, {}, &SongBeat::seconds) - beats.begin();
  if (passed == 0) return {};
  const std::int64_t now = passed - 1;
  const auto length_of = [&](std::int64_t beat) {
    return beat < 0 || beat + 1 >= std::ssize(beats)
               ? HUGE_VAL
               : beats[beat + 1].seconds - beats[beat].seconds;
  };
  // The last of a run of beats lasts as long as the one before it.
  const double length = length_of(now) <= kLongestBeat ? length_of(now) : length_of(now - 1);
  const double phase = (time - beats[now].seconds) / length;
  if (length > kLongestBeat || phase >= 1) return {.beats = passed};

  // The tempo that people read is that of the beats around, as far as they are alike.
  constexpr std::int64_t kAround = 8;
  double total = length;
  int count = 1;
  for (std::int64_t beat = now - kAround; beat <= now + kAround; ++beat) {
    if (std::abs(length_of(beat) / length - 1) > 0.06) continue;
    total += length_of(beat);
    ++count;
  }
  return {.locked = true,
          .confidence = 1,
          .bpm = real(60 * count / total),
          .phase = std::min(real(phase), 0.999999F),
          .beats = passed,
          .beat_in_bar = beats[now].place.beat,
          .beats_in_bar = beats[now].place.beats_in_bar};
}

std::string letters_of(const SongSection& section) {
  constexpr int kLetters = 26;
  std::string letters;
  for (int rest = section.music; rest >= 0; rest = rest / kLetters - 1)
    letters.insert(0, 1, static_cast<char>('A' + rest % kLetters));
  return letters;
}

float arrival_at(const SongMap& song, std::size_t section) {
  constexpr float kLeastLift = 0.15F;
  if (section == 0 || section >= song.sections.size()) return 0;
  const SongSection& before = song.sections[section - 1];
  const SongSection& own = song.sections[section];
  if (own.kind == SectionKind::kDrop) return 1;
  if (before.kind == SectionKind::kBuildUp) return 0.7F;
  const float lift = own.fullness - before.fullness;
  return lift < kLeastLift ? 0 : std::min(lift * own.fullness + 0.15F, 0.7F);
}

double start_of_best(const SongMap& song, double length) {
  double best = 0;
  float most = -1;
  for (std::size_t first = 0; first < song.bars.size(); ++first) {
    const double start = song.bars[first].start;
    if (start + length > song.sections.back().end) break;
    const std::size_t count = song.bar_at(start + length) - first + 1;
    float score = 0;
    for (std::size_t bar = first; bar < first + count; ++bar)
      score += song.bars[bar].fullness / real(count);
    const double second_bar = song.bars[std::min(first + 1, song.bars.size() - 1)].start;
    const std::size_t section = song.section_at(second_bar);
    if (song.sections[section].start == second_bar)
      score += 0.1F + 0.2F * arrival_at(song, section);
    if (score <= most) continue;
    most = score;
    best = start;
  }
  return best;
}

}  // namespace emberscope
