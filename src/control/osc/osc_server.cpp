#include <cmath>

#include "control/osc/osc_pattern.hpp"
#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/control/osc/osc.hpp"

namespace emberscope {
namespace {

const Setting* setting_changed_by(const Command& command) {
  if (const auto* set = std::get_if<Set>(&command)) return set->setting;
  const auto* step = std::get_if<Step>(&command);
  return step != nullptr ? step->setting : nullptr;
}

/// The setting, if the command sets type, reopens a device or moves a window.
const Setting* costly_setting(const Command& command) {
  const Setting* setting = setting_changed_by(command);
  const bool costly =
      setting != nullptr && (setting->group() == "window" || setting->label() == "text" ||
                             setting->key == "audio.source");
  return costly ? setting : nullptr;
}

platform::UdpSocket listen_on(std::string_view endpoint) {
  const std::size_t colon = endpoint.rfind(':');
  const std::string port{endpoint.substr(colon + 1)};
  std::string host{colon == std::string_view::npos ? "" : endpoint.substr(0, colon)};
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  if (host.empty()) host = "127.0.0.1";
  const double number = to_number(port).value_or(-1);
  if (number < 0 || number > 65'535 || number != std::floor(number)) {
    throw Error("'{}' is no port from 0 to 65535", excerpt(port));
  }
  return blame(excerpt(endpoint), [&] {
    return platform::UdpSocket{host, static_cast<int>(number)};
  });
}

}  // namespace

bool is_sensitive(const Command& command) {
  const Setting* setting = setting_changed_by(command);
  return setting != nullptr && (setting->key == "flash.limit" || setting->key == "audio.source");
}

OscServer::OscServer(std::string_view endpoint) : socket_(listen_on(endpoint)), packet_(1 << 16) {}

void OscServer::poll(const Library& library, Commands& commands) {
  constexpr int kMostCost = 256;
  constexpr std::size_t kBytesACost = 512;
  constexpr int kPollsBetweenCostly = 20;

  for (int cost = 0; cost < kMostCost;) {
    if (!waiting_.empty()) {
      cost += take_next(library, commands);
    } else if (const auto packet = socket_.receive(packet_)) {
      decode_osc(*packet, waiting_);
      cost += 1 + static_cast<int>(packet->size() / kBytesACost);
    } else {
      break;
    }
  }

  polls_to_costly_ = std::max(polls_to_costly_ - 1, 0);
  if (polls_to_costly_ > 0 || costly_.empty()) return;
  for (auto& [setting, command] : std::exchange(costly_, {}))
    commands.push_back(std::move(command));
  polls_to_costly_ = kPollsBetweenCostly;
}

int OscServer::take_next(const Library& library, Commands& commands) {
  constexpr int kSearchCost =
      48;  // Of matching a pattern, or finding the nearest names for a refusal.
  const OscMessage message = std::move(waiting_.front());
  waiting_.pop_front();
  try {
    for (Command& command : osc_commands(message, library)) {
      if (const Setting* setting = costly_setting(command)) {
        costly_.insert_or_assign(setting, std::move(command));
      } else {
        commands.push_back(std::move(command));
      }
    }
    return is_osc_pattern(message.address) ? kSearchCost : 1;
  } catch (const Error& error) {
    last_problem_ = error.what();
    return kSearchCost;
  }
}

}  // namespace emberscope
