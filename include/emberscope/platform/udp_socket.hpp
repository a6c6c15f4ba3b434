#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "emberscope/base/endpoint.hpp"

namespace emberscope::platform {

class NativeSocket;

/// Only looking up a host's name can block. All that fails throws an Error with the cause.
class UdpSocket {
 public:
  struct Packet {
    std::span<char> bytes;
    Endpoint sender;  ///< In numbers.
  };

  /// Listens there; port 0 is any that is free.
  explicit UdpSocket(const Endpoint& place);
  /// One that only sends, and only there.
  static UdpSocket towards(const Endpoint& place);

  /// The next packet, if one has come, as a part of `buffer`.
  std::optional<Packet> receive(std::span<char> buffer) const;
  void send_to(const Endpoint& place, std::string_view packet) const;
  /// For one made by `towards`. Also fails if the network has refused an earlier packet.
  void send(std::string_view packet) const;

  int port() const;

 private:
  UdpSocket();

  std::shared_ptr<NativeSocket> socket_;
};

}  // namespace emberscope::platform
