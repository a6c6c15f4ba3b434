// How evenly ticks reach displays of each rate, on a fake clock.

#include <fmt/format.h>

#include "support/fake_display.hpp"

int main() {
  constexpr int kPhases = 20;
  for (const double hertz : {50.0, 59.94, 60.0, 75.0, 119.88, 120.0, 144.0}) {
    for (const bool follows : {false, true}) {
      double uneven = 0;
      double delay = 0;
      for (int phase = 0; phase < kPhases; ++phase) {
        const auto run = emberscope::evenness_at(hertz, follows, 1.0 * phase / kPhases);
        uneven += run.uneven_share / kPhases;
        delay += run.delay_ms / kPhases;
      }
      fmt::print("{} Hz, {}: {:.1f}% of pictures uneven, {:.1f} ms to the screen\n", hertz,
                 follows ? "as shipped" : "ignoring the display", 100 * uneven, delay);
    }
  }
}
