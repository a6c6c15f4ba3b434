#pragma once

#include <chrono>
#include <optional>

#include "emberscope/model/room_light.hpp"
#include "emberscope/platform/networks.hpp"

namespace emberscope {

struct LightSearch {
  Endpoint asked{"224.0.0.251", 5353};  ///< Multicast DNS.
  int web_port = 80;
  std::chrono::milliseconds time{2400};
};

/// The WLED devices on these networks, each set up as it describes itself. Takes some seconds.
RoomLights find_lights(const platform::Networks& networks, const LightSearch& search);

/// From what a WLED device has at /json/info. Nothing, if it is something else.
std::optional<RoomLight> light_described_by(std::string_view json, const std::string& host);

}  // namespace emberscope
