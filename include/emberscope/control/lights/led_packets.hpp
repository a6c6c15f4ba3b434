#pragma once

#include <array>
#include <string>
#include <vector>

#include "emberscope/control/lights/led_places.hpp"

namespace emberscope {

/// One device's stream, in DDP or in sACN (ANSI E1.31).
class LedPackets {
 public:
  explicit LedPackets(LightAddress address);

  std::vector<std::string> showing(const LedLevels& levels) { return packets(levels, false); }
  /// They turn so many LEDs off, and tell an sACN receiver that the stream has ended.
  std::vector<std::string> releasing(std::size_t count);

 private:
  std::vector<std::string> packets(const LedLevels& levels, bool ends);
  std::string ddp_packet(std::string_view channels, std::size_t offset, bool last) const;
  std::string sacn_packet(std::string_view channels, int universe, bool ends) const;

  LightAddress address_;
  std::array<std::uint8_t, 16> sender_{};  ///< A UUID, by which sACN tells its sources apart.
  unsigned pictures_ = 0;
};

}  // namespace emberscope
