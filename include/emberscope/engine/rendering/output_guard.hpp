#pragma once

#include <cstdint>
#include <optional>

#include "emberscope/model/settings/show_settings.hpp"
#include "emberscope/stages/flash_limiter.hpp"

namespace emberscope {

/// The last word on the finished picture: the brightness and the blackout, then the flash limiter.
class OutputGuard {
 public:
  /// Once a tick. `brightness` is from 0 to 1.
  void judge(Composition composition, const ShowSettings& settings, float brightness);
  /// `composition` is the one last judged.
  void paint(Composition composition, PictureView picture) const;
  void paint_rows(Composition composition, std::span<const int> rows, Picture& picture) const;
  void resize(Size size);

  /// What the brightness and the blackout leave, 0 to 1.
  float gain() const { return real(gain_) / kFullGain; }
  /// How many ticks the flash limiter has changed.
  std::int64_t limited_ticks() const { return limited_ticks_; }

 private:
  std::optional<FlashLimiter> limiter_;  ///< While it is on.
  std::uint16_t gain_ = kFullGain;
  float let_through_ = 1;  ///< By the blackout.
  std::int64_t limited_ticks_ = 0;
};

}  // namespace emberscope
