#include "emberscope/base/file_url.hpp"

#include <fmt/format.h>

#include <cctype>
#include <charconv>

#include "emberscope/base/text.hpp"

namespace emberscope {
namespace {

constexpr std::string_view kFileScheme = "file://";

}  // namespace

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t i = 0; i < text.size(); ++i) {
    unsigned char byte = 0;
    const bool escaped =
        text[i] == '%' && i + 2 < text.size() &&
        std::from_chars(&text[i + 1], &text[i + 2] + 1, byte, 16).ptr == &text[i + 2] + 1;
    decoded += escaped ? static_cast<char>(byte) : text[i];
    if (escaped) i += 2;
  }
  return decoded;
}

std::string file_url(const Path& path) {
  constexpr std::string_view kPlainSigns = "/-._~:";
  std::string url{kFileScheme};
  if (path.root_name().string().ends_with(':')) url += '/';
  if (is_on_share(path)) url += '/';  // The generic form has only one of its two slashes.
  for (const char letter : path.generic_string()) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool plain =
        (byte < 0x80 && std::isalnum(byte) != 0) || kPlainSigns.find(letter) != std::string::npos;
    url += plain ? std::string{letter} : fmt::format("%{:02X}", byte);
  }
  return url;
}

std::string path_in_url(std::string_view url) {
  if (!same_name(url.substr(0, kFileScheme.size()), kFileScheme)) return {};
  url.remove_prefix(kFileScheme.size());
  if (url.starts_with("localhost/")) url.remove_prefix(url.find('/'));
  const bool has_drive = url.size() > 2 && url[0] == '/' && url[2] == ':';
  const bool has_server = kHasNetworkPaths && url.size() > 1 && url[0] != '/' && url[1] != ':';
  return (has_server ? "//" : "") + percent_decoded(url.substr(has_drive ? 1 : 0));
}

}  // namespace emberscope
