#pragma once

#include <netdb.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include "emberscope/platform/descriptor.hpp"

namespace emberscope::platform {

class NativeSocket {
 public:
  /// For datagrams, and never blocking. Says whether it could.
  bool open(int family) {
    socket_ = Descriptor{::socket(family, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)};
    return static_cast<bool>(socket_);
  }

  /// Without this, a host that is not there goes unnoticed.
  void hear_of_refusals() const {
    const int on = 1;
    ::setsockopt(get(), IPPROTO_IP, IP_RECVERR, &on, sizeof on);
  }

  /// After a send that has succeeded. Here the send itself would have failed.
  static bool was_refused() { return false; }
  /// After one that has failed: whether it only found no room.
  static bool was_full() { return errno == EAGAIN || errno == ENOBUFS; }

  int get() const { return socket_.get(); }
  static std::string last_failure() { return system_message(); }

 private:
  Descriptor socket_;
};

}  // namespace emberscope::platform
