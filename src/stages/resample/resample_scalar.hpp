#pragma once

#include <algorithm>
#include <cstdlib>

#include "emberscope/stages/resample.hpp"
#include "stages/bands.hpp"

namespace emberscope {

/// In 128ths.
inline int whole_gain(float gain) { return round_to_int(128 * saturate(gain)); }

/// The pixel that shows at a place among the reflections of so many.
inline int reflected_pixel(int at, int pixels) {
  if (at >= 0 && at < pixels) return at;
  const int period = std::max(2 * (pixels - 1), 1);
  const int within = std::abs(at) % period;
  return std::min(within, period - within);
}

void resample_rows_scalar(const Pyramid& from, Field& to, const SourceMap& map, int gain,
                          Rows rows);

}  // namespace emberscope
