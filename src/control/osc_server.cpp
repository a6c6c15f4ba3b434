#include <netdb.h>
#include <sys/socket.h>

#include <array>

#include "emberscope/base/error.hpp"
#include "emberscope/base/handle.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/control/osc.hpp"

namespace emberscope {
namespace {

/// The setting, if the command sets type, reopens a device or moves a window.
const Setting* costly_setting(const Command& command) {
  const Setting* setting = nullptr;
  if (const auto* set = std::get_if<Set>(&command)) setting = set->setting;
  if (const auto* step = std::get_if<Step>(&command)) setting = step->setting;
  const bool costly =
      setting != nullptr && (setting->group() == "window" || setting->key == "message.text" ||
                             setting->key == "audio.source");
  return costly ? setting : nullptr;
}

}  // namespace

OscServer::OscServer(std::string_view endpoint) : packet_(1 << 16) {
  const std::size_t colon = endpoint.rfind(':');
  const std::string port{endpoint.substr(colon + 1)};
  std::string host{colon == std::string_view::npos ? "" : endpoint.substr(0, colon)};
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  if (host.empty()) host = "127.0.0.1";
  const double number = to_number(port).value_or(-1);
  if (number < 0 || number > 65'535) throw Error("'{}' is no port from 0 to 65535", excerpt(port));

  const addrinfo hints{.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_DGRAM};
  addrinfo* found = nullptr;
  const int failure = ::getaddrinfo(host.c_str(), port.c_str(), &hints, &found);
  if (failure != 0) throw Error("{}: {}", excerpt(endpoint), ::gai_strerror(failure));
  const Handle<addrinfo, ::freeaddrinfo> address{found};
  socket_ = Descriptor{::socket(found->ai_family, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)};
  if (!socket_ || ::bind(socket_.get(), found->ai_addr, found->ai_addrlen) != 0) {
    throw Error("{}: {}", excerpt(endpoint), system_message());
  }
}

void OscServer::poll(const Library& library, Commands& commands) {
  constexpr std::size_t kMostMessages = 64;
  constexpr int kMostPackets = 128;
  constexpr std::size_t kMostBytes = 1 << 17;
  constexpr int kMostRefusals = 4;  // Finding the nearest names for a refusal takes a while.
  constexpr int kPollsBetweenCostly = 20;

  std::vector<OscMessage> messages;
  int refusals = 0;
  std::size_t handled = 0;
  std::size_t bytes = 0;
  for (int packets = 0; packets < kMostPackets && bytes < kMostBytes && handled < kMostMessages &&
                        refusals < kMostRefusals;
       ++packets) {
    const ssize_t length = ::recv(socket_.get(), packet_.data(), packet_.size(), 0);
    if (length < 0) break;
    bytes += length;
    decode_osc(std::span{packet_}.first(length), kMostMessages + handled, messages);
    for (; handled < messages.size() && refusals < 2 * kMostRefusals; ++handled) {
      try {
        const auto command = osc_command(messages[handled], library);
        if (!command) continue;
        if (const Setting* setting = costly_setting(*command)) {
          costly_.insert_or_assign(setting, *command);
        } else {
          commands.push_back(*command);
        }
      } catch (const Error& error) {
        last_problem_ = error.what();
        ++refusals;
      }
    }
  }

  polls_to_costly_ = std::max(polls_to_costly_ - 1, 0);
  if (polls_to_costly_ > 0 || costly_.empty()) return;
  for (auto& [setting, command] : std::exchange(costly_, {}))
    commands.push_back(std::move(command));
  polls_to_costly_ = kPollsBetweenCostly;
}

int OscServer::port() const {
  sockaddr_storage storage{};
  auto* address = reinterpret_cast<sockaddr*>(&storage);
  socklen_t length = sizeof storage;
  std::array<char, NI_MAXSERV> port{};
  ::getsockname(socket_.get(), address, &length);
  ::getnameinfo(address, length, nullptr, 0, port.data(), port.size(), NI_NUMERICSERV);
  return static_cast<int>(to_number(port.data()).value_or(0));
}

}  // namespace emberscope
