// Plain loops, which the compiler vectorises for each target.

#include "emberscope/stages/heat_change.hpp"

#include <algorithm>

#include "stages/bands.hpp"
#include "stages/fetch_early.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/flame/heat_change_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

void change_rows(Field& field, HeatChange change, Rows rows) {
  using Heat = std::uint8_t;
  const auto cooled = [by = change.cooling](Heat heat) -> Heat { return std::max(heat, by) - by; };
  const auto raised = [gain = change.gain](Heat heat) -> Heat {
    const auto more = static_cast<Heat>(static_cast<std::uint16_t>(heat * gain) >> 8U);
    return heat + std::min(more, static_cast<Heat>(255 - heat));
  };
  for (int y = rows.first; y < rows.end; ++y) {
    Heat* const first = field.row(y);
    Heat* const end = first + field.width();
    fetch_early(field.row(y + 2), field.width());
    if (change.cooling > 0) std::transform(first, end, first, cooled);
    if (change.gain > 0) std::transform(first, end, first, raised);
  }
}

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberscope {

HWY_EXPORT(change_rows);

void change_heat(Field& field, HeatChange change) {
  if (change == HeatChange{}) return;
  in_bands(field.size(), [&](Rows rows) {
    HWY_DYNAMIC_DISPATCH(change_rows)(field, change, rows);
  });
}

}  // namespace emberscope
#endif
