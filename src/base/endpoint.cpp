#include "emberscope/base/endpoint.hpp"

#include <cmath>

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"

namespace emberscope {
namespace {

int parse_port(std::string_view text, int least) {
  const double number = to_number(text).value_or(-1);
  if (number < least || number > 65'535 || number != std::floor(number))
    throw Error("'{}' is no port from {} to 65535", excerpt(text), least);
  return static_cast<int>(number);
}

std::string parse_host(std::string_view text) {
  constexpr std::size_t kLongestHost = 253;
  if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
  if (text.size() > kLongestHost ||
      lower_case(text).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_:%") !=
          std::string::npos)
    throw Error("'{}' is no name or address on a network", excerpt(text));
  return std::string{text};
}

}  // namespace

Endpoint parse_listening_place(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  return {parse_host(colon == std::string_view::npos ? "" : text.substr(0, colon)),
          parse_port(text.substr(colon + 1), 0)};
}

Endpoint parse_destination(std::string_view text, int usual_port) {
  const std::size_t colon = text.ends_with(']') ? std::string_view::npos : text.rfind(':');
  const std::string_view host = text.substr(0, colon);
  if (host.empty() || host == "[]") throw Error("the name or address is missing");
  if (host.find(':') != std::string_view::npos && !host.starts_with('['))
    throw Error("'{}' has too many colons; an IPv6 address goes in [brackets]", excerpt(text));
  return {parse_host(host),
          colon == std::string_view::npos ? usual_port : parse_port(text.substr(colon + 1), 1)};
}

std::string to_text(const Endpoint& endpoint, int usual_port) {
  const auto& [host, port] = endpoint;
  return (host.find(':') == std::string::npos ? host : '[' + host + ']') +
         (port == usual_port ? "" : ':' + std::to_string(port));
}

}  // namespace emberscope
