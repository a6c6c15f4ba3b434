#pragma once

#include <cstddef>

#include "emberscope/stages/plane.hpp"

namespace emberscope {

/// Row `y` of the picture, from a half-size plane with a margin. Inlined, it is vectorised for
/// the caller's target. It may write one value past the row's end.
template <typename Value, typename Out>
[[gnu::always_inline]] inline void enlarge_row(const Plane<Value>& half, int y,
                                               Out* __restrict out) {
  const auto mean = [](Out a, Out b) { return static_cast<Out>((a + b + 1) >> 1); };
  const Value* upper = half.row(y >> 1);
  const Value* lower = half.row((y + 1) >> 1);
  for (std::ptrdiff_t x = 0, end = half.width(); x < end; ++x) {
    const Out here = mean(static_cast<Out>(upper[x]), static_cast<Out>(lower[x]));
    out[2 * x] = here;
    out[2 * x + 1] =
        mean(here, mean(static_cast<Out>(upper[x + 1]), static_cast<Out>(lower[x + 1])));
  }
}

}  // namespace emberscope
