#include "emberscope/platform/udp_socket.hpp"

#include <array>
#include <native_socket.hpp>

#include "emberscope/base/error.hpp"
#include "emberscope/base/handle.hpp"
#include "emberscope/base/text.hpp"

namespace emberscope::platform {
namespace {

/// IPv4's if the host has both kinds, since small devices listen only to that.
class HostAddress {
 public:
  explicit HostAddress(const Endpoint& place) {
    const addrinfo hints{.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_DGRAM};
    addrinfo* found = nullptr;
    const int failure =
        ::getaddrinfo(place.host.c_str(), std::to_string(place.port).c_str(), &hints, &found);
    if (failure != 0) throw Error("{}", ::gai_strerror(failure));
    all_.reset(found);
    while (found != nullptr && found->ai_family != AF_INET) found = found->ai_next;
    chosen_ = found != nullptr ? found : all_.get();
  }

  int family() const { return chosen_->ai_family; }
  const sockaddr* get() const { return chosen_->ai_addr; }
  socklen_t length() const { return static_cast<socklen_t>(chosen_->ai_addrlen); }

 private:
  Handle<addrinfo, ::freeaddrinfo> all_;
  const addrinfo* chosen_;
};

Endpoint in_numbers(const sockaddr* address, socklen_t length) {
  std::array<char, NI_MAXHOST> host{};
  std::array<char, NI_MAXSERV> port{};
  ::getnameinfo(address, length, host.data(), NI_MAXHOST, port.data(), NI_MAXSERV,
                NI_NUMERICHOST | NI_NUMERICSERV);
  return {host.data(), static_cast<int>(to_number(port.data()).value_or(0))};
}

void require_socket_call(bool succeeded) {
  if (!succeeded) throw Error("{}", NativeSocket::last_failure());
}

}  // namespace

UdpSocket::UdpSocket() : socket_(std::make_shared<NativeSocket>()) {}

UdpSocket::UdpSocket(const Endpoint& place) : UdpSocket() {
  const HostAddress address{place};
  require_socket_call(socket_->open(address.family()) &&
                      ::bind(socket_->get(), address.get(), address.length()) == 0);
}

UdpSocket UdpSocket::towards(const Endpoint& place) {
  UdpSocket made;
  const HostAddress address{place};
  require_socket_call(made.socket_->open(address.family()) &&
                      ::connect(made.socket_->get(), address.get(), address.length()) == 0);
  made.socket_->hear_of_refusals();
  return made;
}

std::optional<UdpSocket::Packet> UdpSocket::receive(std::span<char> buffer) const {
  sockaddr_storage storage{};
  auto* address = reinterpret_cast<sockaddr*>(&storage);
  socklen_t address_length = sizeof storage;
  const auto length = ::recvfrom(socket_->get(), buffer.data(), static_cast<int>(buffer.size()), 0,
                                 address, &address_length);
  if (length < 0) return std::nullopt;
  return Packet{buffer.first(length), in_numbers(address, address_length)};
}

void UdpSocket::send_to(const Endpoint& place, std::string_view packet) const {
  const HostAddress address{place};
  require_socket_call(::sendto(socket_->get(), packet.data(), static_cast<int>(packet.size()), 0,
                               address.get(), address.length()) >= 0);
}

void UdpSocket::send(std::string_view packet) const {
  const bool sent = ::send(socket_->get(), packet.data(), static_cast<int>(packet.size()), 0) >= 0;
  require_socket_call(sent ? !socket_->was_refused() : NativeSocket::was_full());
}

int UdpSocket::port() const {
  sockaddr_storage storage{};
  auto* address = reinterpret_cast<sockaddr*>(&storage);
  socklen_t length = sizeof storage;
  ::getsockname(socket_->get(), address, &length);
  return in_numbers(address, length).port;
}

}  // namespace emberscope::platform
