#pragma once

#include <cmath>
#include <cstdint>

#include "emberscope/base/math.hpp"
#include "emberscope/base/random.hpp"

namespace emberscope {

/// Hills and hollows from -1 to 1, about 1 apart.
inline double smooth_noise(double x, double y) {
  if (!(std::abs(x) < 1e9 && std::abs(y) < 1e9)) return 0;
  const auto along = [x](double row) {
    const auto corner = [row](double column) {
      const auto place =
          static_cast<std::int64_t>(column) * 0x10001 + static_cast<std::int64_t>(row);
      return Random{static_cast<std::uint64_t>(place), Stream::kSignal}.between(-1, 1);
    };
    const double left = std::floor(x);
    return mix(corner(left), corner(left + 1), ease(real(x - left)));
  };
  const double below = std::floor(y);
  return mix(along(below), along(below + 1), ease(real(y - below)));
}

}  // namespace emberscope
