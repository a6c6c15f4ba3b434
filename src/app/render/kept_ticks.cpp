#include "app/render/kept_ticks.hpp"

#include <algorithm>
#include <cmath>

#include "app/song_maps.hpp"
#include "emberscope/base/error.hpp"

namespace emberscope {
namespace {

/// What a file claims can be far off.
std::int64_t ticks_of(Soundtrack music) {
  std::int64_t ticks = -1;
  for (; !music.ended(); ++ticks) music.next_tick();
  return ticks;
}

/// The first run of so many bars, all of one length, from `earliest` on.
KeptTicks find_loop(const SongMap& song, std::int64_t earliest, int bars) {
  constexpr double kMostUneven = 0.05;  // Of a bar.
  std::vector<double> lines;            // In ticks.
  for (const SongBeat& beat : song.beats) {
    const double line = beat.seconds * kTickRate;
    if (beat.place.beat != 0 || line < static_cast<double>(earliest)) continue;
    lines.push_back(line);
    if (std::ssize(lines) <= bars) continue;
    const std::span run = std::span{lines}.last(bars + 1);
    const double usual = song.rhythm_at(run.front() / kTickRate + 1e-3).bar_seconds() * kTickRate;
    const auto uneven = [&](double from, double to) {
      return std::abs((to - from) / usual - 1) > kMostUneven;
    };
    if (std::ranges::adjacent_find(run, uneven) != run.end()) continue;
    return {static_cast<std::int64_t>(run.front()), std::llround(run.back() - run.front()),
            std::llround(usual / 2)};
  }
  throw Error("no loop can be made: from there on, the music has no {} bars of steady beat", bars);
}

}  // namespace

KeptTicks ticks_to_keep(const Path& music, const Path& song_maps, const VideoOptions& options,
                        const StopTest& is_stopped) {
  // The fire needs a while to burn up.
  constexpr std::int64_t kEarliestLoop = ticks_in(6);
  const std::int64_t first = std::llround(options.start * kTickRate);
  if (options.loop_bars)
    return find_loop(*required_song_map(music, song_maps, is_stopped),
                     std::max(first, kEarliestLoop), *options.loop_bars);
  if (options.ticks || (options.fade == 0 && !options.has_cards())) return {first, options.ticks};
  return {first, std::max<std::int64_t>(ticks_of(Soundtrack{music, is_stopped}) - first, 1)};
}

}  // namespace emberscope
