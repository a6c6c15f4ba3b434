#pragma once

#include <deque>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "emberscope/control/request.hpp"
#include "emberscope/platform/udp_socket.hpp"

namespace emberscope {

struct OscMessage {
  std::string address;
  std::variant<std::monostate, float, std::string> argument;  ///< The first, if any.
};

/// Appends the messages of a packet or a bundle. Malformed ones are dropped.
void decode_osc(std::span<char> packet, std::deque<OscMessage>& messages);

/// One for each address that the message matches, but none for the release of a button. Throws an
/// Error for an unknown address or value, and for anything that would name a file.
Requests osc_requests(const OscMessage& message, const Library& library);

/// Takes requests over UDP, at a cost to each tick that no flood can raise past a small bound.
class OscServer {
 public:
  /// `[HOST:]PORT`; the host is 127.0.0.1 unless given. Throws an Error.
  explicit OscServer(std::string_view endpoint);

  /// Once a frame. Never blocks.
  void poll(const Library& library, Requests& requests);

  int port() const { return socket_.port(); }
  /// Why the last message that made no request made none, once; else empty.
  std::string take_problem() { return std::exchange(last_problem_, {}); }

 private:
  /// Says what that cost, in plain messages.
  int take_next(const Library& library, Requests& requests);

  platform::UdpSocket socket_;
  std::vector<char> packet_;
  std::deque<OscMessage> waiting_;            ///< The rest of a large bundle, for the next polls.
  std::map<const Setting*, Request> costly_;  ///< The newest of each, until its turn comes.
  int polls_to_costly_ = 0;
  std::string last_problem_;
};

}  // namespace emberscope
