#pragma once

#include <cstdint>

#include "emberscope/model/settings/show_settings.hpp"
#include "emberscope/stages/flash_limiter.hpp"

namespace emberscope {

/// The last word on the finished picture: the brightness and the blackout, then the flash limiter.
class OutputGuard {
 public:
  explicit OutputGuard(Size size) : sample_(size) {}

  /// Once a tick. `brightness` is from 0 to 1.
  void judge(const Composition& composition, const ShowSettings& settings, float brightness);
  void resize(Size size) { sample_ = PictureSample{size}; }

  Dimming dimming() const { return dimming_; }
  /// How many ticks the flash limiter has changed.
  std::int64_t limited_ticks() const { return limited_ticks_; }

 private:
  PictureSample sample_;
  FlashLimiter limiter_;
  Dimming dimming_;
  float let_through_ = 1;  ///< By the blackout.
  std::int64_t limited_ticks_ = 0;
};

}  // namespace emberscope
