#pragma once

#include <array>
#include <span>

#include "emberscope/control/lights/led_places.hpp"
#include "emberscope/stages/flash_meters.hpp"

namespace emberscope {

/// Keeps each LED, each third of a device and the whole of it to three flashes a second. The
/// picture's limiter is not enough: it can be off, and an LED makes much of a small, dim flicker.
class LedFlashGuard {
 public:
  /// As much of `wanted` as is safe. An LED with no room for a flash stays as it was.
  const LedLevels& admit(const LedLevels& wanted, std::int64_t tick);

 private:
  /// Counts a flash of one colour too, as blue alone has hardly any luminance.
  class Meter {
   public:
    bool would_overflow(const Light& light, std::int64_t tick) const;
    void record(const Light& light, std::int64_t tick);

   private:
    static constexpr std::size_t kMeasures = 6;
    static std::array<Light, kMeasures> measures(const Light& light);

    std::array<BrightFlashMeter, kMeasures> bright_;
    RedFlashMeter red_;
  };

  static constexpr int kThirds = 9;  ///< They overlap.
  /// Of each third, and last of the whole.
  using Means = std::array<Light, kThirds + 1>;

  static Means means_of(const LedLevels& levels);
  LedLevels moved_towards(const LedLevels& wanted, float share, std::int64_t tick) const;
  bool overflows_in_groups(const LedLevels& levels, std::int64_t tick) const;

  LedLevels shown_;
  std::vector<Meter> leds_;
  std::array<Meter, kThirds + 1> groups_;
};

}  // namespace emberscope
