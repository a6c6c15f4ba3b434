#include "control/osc/osc_pattern.hpp"
#include "emberscope/base/endpoint.hpp"
#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/control/osc/osc.hpp"

namespace emberscope {
namespace {

platform::UdpSocket listen_on(std::string_view endpoint) {
  const Endpoint place = parse_listening_place(endpoint);
  return blame(excerpt(endpoint), [&] {
    return platform::UdpSocket{{place.host.empty() ? "127.0.0.1" : place.host, place.port}};
  });
}

}  // namespace

OscServer::OscServer(std::string_view endpoint) : socket_(listen_on(endpoint)), packet_(1 << 16) {}

void OscServer::poll(const Library& library, Requests& requests) {
  constexpr int kMostCost = 256;
  constexpr std::size_t kBytesACost = 512;
  constexpr int kPollsBetweenCostly = 20;

  for (int cost = 0; cost < kMostCost;) {
    if (!waiting_.empty()) {
      cost += take_next(library, requests);
    } else if (const auto packet = socket_.receive(packet_)) {
      decode_osc(packet->bytes, waiting_);
      cost += 1 + static_cast<int>(packet->bytes.size() / kBytesACost);
    } else {
      break;
    }
  }

  polls_to_costly_ = std::max(polls_to_costly_ - 1, 0);
  if (polls_to_costly_ > 0 || costly_.empty()) return;
  for (auto& [setting, request] : std::exchange(costly_, {}))
    requests.push_back(std::move(request));
  polls_to_costly_ = kPollsBetweenCostly;
}

int OscServer::take_next(const Library& library, Requests& requests) {
  constexpr int kSearchCost =
      48;  // Of matching a pattern, or finding the nearest names for a refusal.
  const OscMessage message = std::move(waiting_.front());
  waiting_.pop_front();
  try {
    for (Request& request : osc_requests(message, library)) {
      if (const Setting* setting = setting_of(request); setting && setting->has(kCostly)) {
        costly_.insert_or_assign(setting, std::move(request));
      } else {
        requests.push_back(std::move(request));
      }
    }
    return is_osc_pattern(message.address) ? kSearchCost : 1;
  } catch (const Error& error) {
    last_problem_ = error.what();
    return kSearchCost;
  }
}

}  // namespace emberscope
