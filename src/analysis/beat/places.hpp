#pragma once

#include <array>
#include <cstddef>

#include "emberscope/analysis/rhythm.hpp"

namespace emberscope::tracking {

/// Every place that a beat can have: in 4/4, in 3/4, and in 6/8, quick and slow.
constexpr auto kPlaces = [] {
  std::array<BarPlace, 4 + 3 + 2 + 6> places{};
  for (std::size_t next = 0; const int beats : {4, 3, 2, 6}) {
    for (int beat = 0; beat < beats; ++beat) places[next++] = {beat, beats};
  }
  return places;
}();

/// The index of the place that follows, in the same meter.
constexpr std::size_t next_place(std::size_t index) {
  const auto [beat, beats] = kPlaces[index];
  return beat + 1 < beats ? index + 1 : index - beat;
}

}  // namespace emberscope::tracking
