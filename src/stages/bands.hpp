#pragma once

#include <functional>

#include "emberscope/stages/field.hpp"

namespace emberscope {

struct Rows {
  int first = 0;
  int end = 0;
};

/// The rows of cells, each `cell` pixels high, that start in a band.
constexpr Rows cells_in(Rows band, int cell) {
  return {(band.first + cell - 1) / cell, (band.end + cell - 1) / cell};
}

/// Every band but the last is a multiple of this many rows.
constexpr int kBandRows = 64;

void share_bands(Size size, const std::function<void(Rows)>& work);

/// Calls `work` on bands that cover each row once: on several cores, if the field is large.
/// `work` writes only its own rows, so the result cannot depend on the number of threads.
template <typename Work>
void in_bands(Size size, const Work& work) {
  share_bands(size, std::cref(work));  // A reference fits in a std::function without allocating.
}

}  // namespace emberscope
