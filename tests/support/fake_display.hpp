#pragma once

#include <cmath>
#include <utility>

#include "app/live/pacer.hpp"
#include "emberscope/base/random.hpp"

namespace emberscope {

struct Evenness {
  double
      uneven_share;  ///< Of the pictures, those that stay over 4 ms longer or shorter than a tick.
  double ticks_a_second;
  double delay_ms;  ///< From a frame's start to the screen, on average.
};

/// Two minutes on a fake clock, after ten seconds to settle. A frame takes 4 to 6 ms, and then
/// waits for the next refresh.
inline Evenness evenness_at(double hertz, bool follows_display, double phase = 0) {
  using Ms = std::chrono::duration<double, std::milli>;
  const auto span = [](double ms) { return std::chrono::duration_cast<Pacer::Span>(Ms{ms}); };
  const double refresh = 1000 / hertz;
  Random random{1, Stream::kSampling};
  Pacer pacer{Pacer::Time{span(phase * refresh)}};
  Evenness sums{};
  int frames = 0;
  for (double shown = 0; shown < 130'000;) {
    const double start = std::max(shown, Ms{pacer.due_at(1).time_since_epoch()}.count()) + 0.001;
    const int ticks = pacer.take(Pacer::Time{span(start)});
    const double work = 4 + random.below(2000) / 1000.0;
    const double before = std::exchange(shown, std::ceil((start + work) / refresh) * refresh);
    if (follows_display)
      pacer.follow_display({span(shown - start - work), static_cast<int>(hertz)}, span(work));
    if (shown < 10'000) continue;
    ++frames;
    sums.uneven_share += ticks != 1 || std::abs(shown - before - 1000.0 / kTickRate) > 4 ? 1 : 0;
    sums.ticks_a_second += ticks;
    sums.delay_ms += shown - start;
  }
  return {sums.uneven_share / frames, sums.ticks_a_second / 120, sums.delay_ms / frames};
}

}  // namespace emberscope
