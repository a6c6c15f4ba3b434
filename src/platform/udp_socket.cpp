#include "emberscope/platform/udp_socket.hpp"

#include <netdb.h>
#include <sys/socket.h>

#include <array>

#include "emberscope/base/error.hpp"
#include "emberscope/base/handle.hpp"
#include "emberscope/base/text.hpp"

namespace emberscope::platform {

UdpSocket::UdpSocket(const std::string& host, int port) {
  const addrinfo hints{.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_DGRAM};
  addrinfo* found = nullptr;
  const int failure = ::getaddrinfo(host.c_str(), std::to_string(port).c_str(), &hints, &found);
  if (failure != 0) throw Error("{}", ::gai_strerror(failure));
  const Handle<addrinfo, ::freeaddrinfo> address{found};
  socket_ = Descriptor{::socket(found->ai_family, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)};
  if (!socket_ || ::bind(socket_.get(), found->ai_addr, found->ai_addrlen) != 0) {
    throw Error("{}", system_message());
  }
}

std::optional<std::span<char>> UdpSocket::receive(std::span<char> buffer) const {
  const ssize_t length = ::recv(socket_.get(), buffer.data(), buffer.size(), 0);
  return length < 0 ? std::nullopt : std::optional{buffer.first(length)};
}

int UdpSocket::port() const {
  sockaddr_storage storage{};
  auto* address = reinterpret_cast<sockaddr*>(&storage);
  socklen_t length = sizeof storage;
  std::array<char, NI_MAXSERV> port{};
  ::getsockname(socket_.get(), address, &length);
  ::getnameinfo(address, length, nullptr, 0, port.data(), port.size(), NI_NUMERICSERV);
  return static_cast<int>(to_number(port.data()).value_or(0));
}

}  // namespace emberscope::platform
