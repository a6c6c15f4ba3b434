#pragma once

#include <winsock2.h>
#include <ws2tcpip.h>

#include <string>
#include <system_error>

namespace emberscope::platform {

/// Keeps Winsock started too, as looking up an address needs.
class NativeSocket {
 public:
  NativeSocket() {
    WSADATA version{};
    ::WSAStartup(MAKEWORD(2, 2), &version);
  }
  NativeSocket(const NativeSocket&) = delete;
  NativeSocket& operator=(const NativeSocket&) = delete;
  ~NativeSocket() {
    ::closesocket(socket_);
    ::WSACleanup();
  }

  /// For datagrams, and never blocking. Says whether it could.
  bool open(int family) {
    socket_ = ::WSASocketW(family, SOCK_DGRAM, 0, nullptr, 0, WSA_FLAG_NO_HANDLE_INHERIT);
    u_long never_blocks = 1;
    return ::ioctlsocket(socket_, FIONBIO, &never_blocks) == 0;
  }

  /// Windows tells of a closed port by itself, and never of a host that is not there.
  static void hear_of_refusals() {}

  /// After a send that has succeeded: whether an earlier one was refused.
  bool was_refused() const {
    char byte = 0;
    if (::recv(socket_, &byte, 1, 0) >= 0) return false;
    const int failure = ::WSAGetLastError();
    return failure != WSAEWOULDBLOCK && failure != WSAEMSGSIZE;  // No answer, or a long one.
  }
  /// After one that has failed: whether it only found no room.
  static bool was_full() { return ::WSAGetLastError() == WSAEWOULDBLOCK; }

  SOCKET get() const { return socket_; }
  static std::string last_failure() { return std::system_category().message(::WSAGetLastError()); }

 private:
  SOCKET socket_ = INVALID_SOCKET;
};

}  // namespace emberscope::platform
