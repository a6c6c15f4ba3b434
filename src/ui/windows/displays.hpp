#pragma once

#include <algorithm>
#include <span>

#include "emberscope/stages/field.hpp"

namespace emberscope {

/// As SDL has it on Windows, where a display's corner is in pixels and its size in points.
struct DisplayPlace {
  Rect bounds;
  float pixels_a_point = 1;
};

/// A window over them all. Its size is in the points of the display nearest to its corner.
inline Rect place_over(std::span<const DisplayPlace> displays) {
  Rect all = displays.front().bounds;
  for (const auto& [bounds, scale] : displays)
    all = {std::min(all.left, bounds.left), std::min(all.top, bounds.top)};
  for (const auto& [bounds, scale] : displays) {
    const Size pixels = bounds.size.scaled(scale);
    all.size = {std::max(all.size.width, bounds.left + pixels.width - all.left),
                std::max(all.size.height, bounds.top + pixels.height - all.top)};
  }
  const DisplayPlace nearest_one = std::ranges::min(displays, {}, [&](const DisplayPlace& display) {
    return length({real(display.bounds.left - all.left), real(display.bounds.top - all.top)});
  });
  all.size = all.size.scaled(1 / nearest_one.pixels_a_point);
  return all;
}

}  // namespace emberscope
