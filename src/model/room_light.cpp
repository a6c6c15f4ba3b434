#include "emberscope/model/room_light.hpp"

#include <cmath>

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"

namespace emberscope {
namespace {

int last_universe(const RoomLight& light) {
  return light.address.universe + (light.count - 1) / LightAddress::kLedsInUniverse;
}

bool share_leds(const RoomLight& one, const RoomLight& other) {
  if (!one.on || !other.on || one.address.device != other.address.device) return false;
  return one.address.protocol == LightProtocol::kDdp ||
         (one.address.universe <= last_universe(other) &&
          other.address.universe <= last_universe(one));
}

}  // namespace

LightAddress parse_light_address(std::string_view text) {
  const std::string whole = lower_case(trimmed(text));
  const std::size_t mark = whole.find("://");
  const std::string scheme = mark == std::string::npos ? "ddp" : whole.substr(0, mark);
  const std::string rest = mark == std::string::npos ? whole : whole.substr(mark + 3);
  const std::string device = rest.substr(0, rest.find('/'));
  const std::string path = rest.substr(std::min(device.size() + 1, rest.size()));

  if (scheme == "http")
    return {.device = {parse_destination(device, 0).host, LightAddress::kDdpPort}};
  if (scheme == "ddp" && path.empty())
    return {.device = parse_destination(device, LightAddress::kDdpPort)};
  if (scheme != "sacn")
    throw Error("'{}' is neither ddp://HOST nor sacn://HOST/UNIVERSE", excerpt(text));
  const double universe = to_number(path).value_or(0);
  if (universe < 1 || universe > LightAddress::kLastUniverse || universe != std::floor(universe)) {
    throw Error("'{}' must end in a universe, from /1 to /{}", excerpt(text),
                LightAddress::kLastUniverse);
  }
  return {LightProtocol::kSacn, parse_destination(device, LightAddress::kSacnPort),
          static_cast<int>(universe)};
}

std::string to_text(const LightAddress& address) {
  if (address.protocol == LightProtocol::kDdp)
    return "ddp://" + to_text(address.device, LightAddress::kDdpPort);
  return fmt::format("sacn://{}/{}", to_text(address.device, LightAddress::kSacnPort),
                     address.universe);
}

void require_sendable(const RoomLights& lights) {
  if (lights.size() > kMostRoomLights)
    throw Error("more than the limit of {} lights", kMostRoomLights);
  for (auto light = lights.begin(); light != lights.end(); ++light) {
    if (last_universe(*light) > LightAddress::kLastUniverse)
      throw Error("{} needs universes beyond the last", to_text(light->address));
    // Their packets would take turns, and so flicker.
    for (auto other = lights.begin(); other != light; ++other) {
      if (share_leds(*light, *other))
        throw Error("two lights would send to the LEDs at {}", to_text(light->address));
    }
  }
}

}  // namespace emberscope
