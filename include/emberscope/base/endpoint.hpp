#pragma once

#include <string>
#include <string_view>

namespace emberscope {

/// A place on the network.
struct Endpoint {
  std::string host;  ///< A name or numbers, without brackets.
  int port = 0;

  bool operator==(const Endpoint&) const = default;
};

// Each throws an Error.

/// "[HOST:]PORT". The host is empty unless it is given.
Endpoint parse_listening_place(std::string_view text);
/// "HOST[:PORT]".
Endpoint parse_destination(std::string_view text, int usual_port);

/// As in a URL.
std::string to_text(const Endpoint& endpoint, int usual_port = -1);

}  // namespace emberscope
