#pragma once

#include "emberscope/engine/look.hpp"

namespace emberscope {

/// A picture whose mean brightness is no more than this looks switched off.
inline constexpr float kNearBlack = 0.03F;

/// Steers cooling and heat so that the picture is neither black nor washed out. It does nothing
/// to a picture in between, so a composed scene keeps its character, and a quiet passage its calm.
class Exposure {
 public:
  /// Once a tick, with the picture's mean brightness from 0 to 1.
  void observe(float brightness, const AudioFrame& audio);
  void apply(Look& look) const;

 private:
  float brightness_ = 0.12F;
  float presence_ = 1;
  float black_seconds_ = 0;
  float stops_ = 0;  ///< Each one halves the cooling.
  float loan_ = 0;   ///< Further stops, lent to a black picture until it is lit.
};

}  // namespace emberscope
