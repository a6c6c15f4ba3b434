#include "analysis/ahead/song_shape.hpp"

#include <utility>

#include "emberscope/base/math.hpp"
#include "emberscope/base/tick.hpp"

namespace emberscope {
namespace {

/// From 0 at `start` to 1 at `end`.
float progress_between(double start, double end, double seconds) {
  return saturate(real((seconds - start) / std::max(end - start, 0.01)));
}

/// Where the last so many bars of a section begin.
double start_of_last_bars(const SongMap& song, const SongSection& section, std::size_t bars) {
  const std::size_t end = song.bar_at(section.end);
  return std::max(song.bars[end - std::min(end, bars)].start, section.start);
}

/// The section leads to an `arrival` of that size.
void lead_up(AudioFrame& frame, const SongMap& song, const SongSection& section, float arrival,
             double seconds) {
  const std::size_t bars = section.kind == SectionKind::kBuildUp ? 8 : arrival == 1 ? 4 : 2;
  frame.build =
      arrival * progress_between(start_of_last_bars(song, section, bars), section.end, seconds);
  // A whole bar before a drop, and its second half before anything less.
  const float in_last_bar =
      progress_between(start_of_last_bars(song, section, 1), section.end, seconds);
  frame.hush = arrival * ease(4 * in_last_bar - (arrival == 1 ? 0 : 2));
}

}  // namespace

void SongShape::update(AudioFrame& frame, const SongMap& song, double seconds) {
  constexpr double kLongestTick = 0.2;
  constexpr double kDropSeconds = 2;
  constexpr double kQuickestDying = 1.5;
  const double before = std::exchange(seconds_, seconds);
  const bool jumped = std::abs(seconds - before) > kLongestTick;
  const std::size_t place = song.section_at(seconds);
  const SongSection& section = song.sections[place];

  const float arrival = arrival_at(song, place);
  const bool arrives = arrival > 0 && !jumped && before < section.start;
  frame.drop = arrives && arrival == 1;
  const std::size_t bars_in = song.bar_at(seconds + kLongestTick) - song.bar_at(section.start);
  frame.phrase = frame.bar && (seconds + kLongestTick >= section.end || bars_in % 4 == 0);
  frame.drop_pulse =
      arrival * (1 - progress_between(section.start, section.start + kDropSeconds, seconds));
  lead_up(frame, song, section, arrival_at(song, place + 1), seconds);

  const double end = std::max(song.sections.back().end, song.dies_away_from + kQuickestDying);
  frame.dying_away = ease(progress_between(song.dies_away_from, end, seconds));

  const float wanted = song.bars[song.bar_at(seconds)].fullness * (1 - 0.25F * frame.build);
  fullness_ = jumped || arrives ? wanted : mix(fullness_, wanted, kTickSeconds / 0.35F);
  frame.fullness = fullness_;
  frame.intensity = frame.silent ? frame.intensity
                                 : std::clamp(frame.intensity, fullness_, 0.2F + 1.4F * fullness_);
}

}  // namespace emberscope
