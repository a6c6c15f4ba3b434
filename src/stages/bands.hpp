#pragma once

#include <functional>

#include "emberscope/stages/field.hpp"

namespace emberscope {

struct Rows {
  int first = 0;
  int end = 0;
};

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
