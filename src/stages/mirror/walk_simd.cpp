// Only the fetching goes a pixel at a time. The scalar target is the definition.

#include "stages/mirror/walk.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/mirror/walk_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "stages/shorts-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

/// `fraction` is in 65,536ths.
HWY_INLINE U between_heats(U from, U to, U fraction) {
  return hn::ShiftRight<8>(hn::ShiftLeft<8>(from) + (to - from) * hn::ShiftRight<8>(fraction) +
                           as_unsigned(splat(128)));
}

void walk_line(const Field& field, Vec2 start, Vec2 step, Byte* out, int count) {
  constexpr int kChunk = 256;
  const auto fixed = [](float pixels) { return static_cast<std::int32_t>(pixels * 0x1p16F); };
  const std::int32_t step_x = fixed(step.x);
  const std::int32_t step_y = fixed(step.y);
  const Byte* upper_row = field.row(0);
  const Byte* lower_row = field.row(1);
  const auto stride = static_cast<std::int32_t>(field.stride());
  std::array<std::int32_t, kChunk> places;
  std::array<std::uint16_t, kChunk + kShortRun> uppers;
  std::array<std::uint16_t, kChunk + kShortRun> lowers;
  const U lanes = hn::Iota(Unsigned{}, 0);

  for (int done = 0; done < count; done += kChunk) {
    const int chunk = std::min(kChunk, count - done);
    const std::int32_t first_x = fixed(start.x) + done * step_x;
    const std::int32_t first_y = fixed(start.y) + done * step_y;
    for (int i = 0; i < chunk; ++i)
      places[i] = ((first_y + i * step_y) >> 16) * stride + ((first_x + i * step_x) >> 16);
    for (auto* pairs : {&uppers, &lowers})
      hn::StoreU(hn::Zero(Unsigned{}), Unsigned{}, &(*pairs)[chunk]);
#pragma GCC unroll 4
    for (int i = 0; i < chunk; ++i) {
      const std::ptrdiff_t place = places[i];
      std::memcpy(&uppers[i], upper_row + place, 2);
      std::memcpy(&lowers[i], lower_row + place, 2);
    }
    for (int i = 0; i < chunk; i += kShortRun) {
      const U pixel = lanes + as_unsigned(splat(i));
      const U x = as_unsigned(splat(first_x)) + pixel * as_unsigned(splat(step_x));
      const U y = as_unsigned(splat(first_y)) + pixel * as_unsigned(splat(step_y));
      const auto along = [x](const std::uint16_t* pairs) HWY_ATTR {
        const U both = hn::LoadU(Unsigned{}, pairs);
        return between_heats(both & as_unsigned(splat(0xFF)), hn::ShiftRight<8>(both), x);
      };
      store_narrowed(hn::BitCast(Shorts{}, between_heats(along(&uppers[i]), along(&lowers[i]), y)),
                     out + done + i);
    }
  }
}

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberscope {

HWY_EXPORT(walk_line);

void walk(const Field& field, Vec2 start, Vec2 step, std::uint8_t* out, int count) {
  HWY_DYNAMIC_DISPATCH(walk_line)(field, start, step, out, count);
}

}  // namespace emberscope
#endif
