#pragma once

#include <algorithm>
#include <cmath>

#include "emberscope/music/sample.hpp"

namespace emberscope {

/// Makes a decoded or captured sample safe for speakers and encoders. One that is not a finite
/// number becomes silence.
inline StereoSample within_full_scale(StereoSample sample) {
  const auto limited = [](float value) {
    return std::isfinite(value) ? std::clamp(value, -1.0F, 1.0F) : 0.0F;
  };
  return {limited(sample.left), limited(sample.right)};
}

}  // namespace emberscope
