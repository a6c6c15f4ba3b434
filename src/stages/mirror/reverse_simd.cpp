// A plain loop, which the compiler vectorises for each target that can shuffle bytes.

#include <cstddef>

#include "stages/mirror/reflect.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/mirror/reverse_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

void reverse_bytes(const std::uint8_t* HWY_RESTRICT from, std::ptrdiff_t count,
                   std::uint8_t* HWY_RESTRICT to) {
  for (std::ptrdiff_t i = 0; i < count; ++i) to[i] = from[count - 1 - i];
}

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberscope {

HWY_EXPORT(reverse_bytes);

void copy_reversed(const std::uint8_t* from, int count, std::uint8_t* to) {
  HWY_DYNAMIC_DISPATCH(reverse_bytes)(from, count, to);
}

}  // namespace emberscope
#endif
