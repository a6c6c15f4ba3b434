#pragma once

#include <array>
#include <cstdint>

#include "emberscope/stages/light.hpp"

// A flash is a swing of the light and the swing back. A meter follows one patch of the screen.

namespace emberscope {

/// When a patch last swung, either way.
class SwingLog {
 public:
  static constexpr std::int64_t kLongAgo = -1000;

  /// Whether another flash would keep the patch within three a second.
  bool has_room(std::int64_t now) const;

  void start_flash(std::int64_t now);
  void end_flash(std::int64_t now);
  void postpone_last(std::int64_t now) { ticks_.back() = now; }

  std::int64_t started_at = kLongAgo;
  std::int64_t ended_at = kLongAgo;
  std::int64_t overflowed_at = kLongAgo;  ///< When a flash last started without room.

 private:
  void add(std::int64_t now);

  std::array<std::int64_t, 5> ticks_{kLongAgo, kLongAgo, kLongAgo, kLongAgo, kLongAgo};
};

/// WCAG's general flash: the luminance rises by a tenth of white, and falls.
class BrightFlashMeter {
 public:
  bool would_start(const Light& light) const;
  void record(const Light& light, std::int64_t now);

  SwingLog log;

 private:
  bool risen_ = false;
  float start_ = 0;    ///< Where the present rise or fall began.
  float extreme_ = 0;  ///< How far it has gone.
};

/// WCAG 2.2's red flash: to a saturated red and back, by 0.2 in the CIE 1976 chromaticity diagram.
class RedFlashMeter {
 public:
  bool would_start(const Light& light) const;
  void record(const Light& light, std::int64_t now);

  SwingLog log;

 private:
  bool red_ = false;
  Vec2 extreme_{0.198F,
                0.468F};  ///< The reddest state of a red spell, or the least red between two.
};

}  // namespace emberscope
