#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "emberscope/base/endpoint.hpp"

namespace emberscope {

enum class LightProtocol { kDdp, kSacn };

struct LightAddress {
  static constexpr int kDdpPort = 4048;
  static constexpr int kSacnPort = 5568;
  static constexpr int kLastUniverse = 63'999;
  static constexpr int kLedsInUniverse = 170;

  LightProtocol protocol = LightProtocol::kDdp;
  Endpoint device{"", kDdpPort};
  int universe = 1;  ///< The first, for sACN.

  bool operator==(const LightAddress&) const = default;
};

/// "ddp://HOST[:PORT]" or "sacn://HOST[:PORT]/UNIVERSE". A host alone takes DDP, as does the
/// address of a device's own web page. Throws an Error.
LightAddress parse_light_address(std::string_view text);
std::string to_text(const LightAddress& address);

enum class LedLayout { kBottom, kEdge, kMatrix, kSerpentine, kLamp };
constexpr std::array<std::string_view, 5> kLedLayoutNames{"bottom", "edge", "matrix", "serpentine",
                                                          "lamp"};

enum class Corner { kTopLeft, kTopRight, kBottomLeft, kBottomRight };
constexpr std::array<std::string_view, 4> kCornerNames{"top-left", "top-right", "bottom-left",
                                                       "bottom-right"};

/// A strip, a matrix or a lamp that follows the picture.
struct RoomLight {
  static constexpr int kMostLeds = 4096;
  static constexpr int kMostColumns = 256;
  static constexpr int kLongestDelay = 1000;

  LightAddress address;
  std::string name;    ///< May be empty, as may the next.
  std::string serial;  ///< By which a device is known again at another address.
  bool on = true;
  LedLayout layout = LedLayout::kBottom;
  int count = 60;
  int columns = 16;                 ///< Of a matrix.
  Corner start = Corner::kTopLeft;  ///< Along the bottom, only its side counts.
  bool vertical = false;            ///< The LEDs leave that corner up or down, and not across.
  float brightness = 1;
  int delay = 0;  ///< Milliseconds.

  bool is_matrix() const {
    return layout == LedLayout::kMatrix || layout == LedLayout::kSerpentine;
  }
  bool starts_right() const { return start == Corner::kTopRight || start == Corner::kBottomRight; }
  bool starts_low() const { return start == Corner::kBottomLeft || start == Corner::kBottomRight; }
  /// For people.
  const std::string& title() const { return name.empty() ? address.device.host : name; }

  bool operator==(const RoomLight&) const = default;
};

using RoomLights = std::vector<RoomLight>;

constexpr std::size_t kMostRoomLights = 16;

/// Throws an Error if there are too many, or if two would send to the same LEDs.
void require_sendable(const RoomLights& lights);

}  // namespace emberscope
