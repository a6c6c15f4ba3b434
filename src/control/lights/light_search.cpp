#include "emberscope/control/lights/light_search.hpp"

#include <algorithm>
#include <future>
#include <set>
#include <thread>

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/control/network/http.hpp"
#include "emberscope/control/network/json.hpp"
#include "emberscope/platform/udp_socket.hpp"

namespace emberscope {
namespace {

/// Whoever is asked from a port other than DNS's own answers to that port (RFC 6762, 5.1). So no
/// service has to run here, and the answer's sender says all that is needed.
std::set<std::string> hosts_that_answer(const platform::Networks& networks,
                                        const LightSearch& search) {
  using std::string_view_literals::operator""sv;
  // One question: the pointers of _wled._tcp.local.
  constexpr std::string_view kQuestion =
      "\0\1\0\0\0\1\0\0\0\0\0\0\5_wled\4_tcp\5local\0\0\14\0\1"sv;
  constexpr int kRounds = 3;
  constexpr int kMostAnswers = 64;
  std::vector<platform::UdpSocket> sockets;
  for (const platform::Network& network : networks) sockets.emplace_back(Endpoint{network.address});

  std::set<std::string> hosts;
  std::array<char, 9000> buffer{};
  for (int round = 0; round < kRounds; ++round) {
    for (const platform::UdpSocket& socket : sockets) {
      try {
        socket.send_to(search.asked, kQuestion);
      } catch (const Error&) {  // Not every network has multicast.
      }
    }
    std::this_thread::sleep_for(search.time / kRounds);
    for (const platform::UdpSocket& socket : sockets) {
      for (int read = 0; read < kMostAnswers && hosts.size() < kMostAnswers; ++read) {
        if (const auto answer = socket.receive(buffer)) hosts.insert(answer->sender.host);
      }
    }
  }
  return hosts;
}

std::optional<RoomLight> light_at_host(const Endpoint& web) {
  try {
    return light_described_by(http_get(web, "/json/info", 1 << 15), web.host);
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

RoomLights find_lights(const platform::Networks& networks, const LightSearch& search) {
  std::vector<std::future<std::optional<RoomLight>>> asking;
  for (const std::string& host : hosts_that_answer(networks, search))
    asking.push_back(
        std::async(std::launch::async, light_at_host, Endpoint{host, search.web_port}));
  RoomLights found;
  for (auto& answer : asking) {
    if (const std::optional<RoomLight> light = answer.get()) found.push_back(*light);
  }
  return found;
}

std::optional<RoomLight> light_described_by(std::string_view json, const std::string& host) {
  const auto whole = [](const Json& value, int most) {
    return static_cast<int>(std::clamp<double>(value.number(), 0, most));
  };
  const Json info = Json::parse(json);
  RoomLight light{.address = {.device = {host, LightAddress::kDdpPort}},
                  .name = excerpt(info["name"].text()),
                  .serial = excerpt(info["mac"].text()),
                  .count = whole(info["leds"]["count"], RoomLight::kMostLeds)};
  if (light.count == 0) return std::nullopt;
  if (light.count == 1) light.layout = LedLayout::kLamp;
  // WLED undoes a matrix's wiring itself.
  if (const int columns = whole(info["leds"]["matrix"]["w"], RoomLight::kMostColumns);
      columns > 0) {
    light.layout = LedLayout::kMatrix;
    light.columns = columns;
  }
  return light;
}

}  // namespace emberscope
