#include "files/toml/hints.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "emberscope/base/text.hpp"
#include "emberscope/platform/encoding.hpp"

namespace emberscope {
namespace {

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string value_hint(std::string_view key, std::string_view value) {
  const auto write = [&](std::string_view how, std::string_view mended) {
    return fmt::format("{}: {} = {}", how, excerpt(key), excerpt(mended));
  };
  if (value.empty()) return "the value is missing after the =";
  if (value.starts_with('"') && has(value, "\\"))
    return "a path with backslashes needs 'single quotes', or / in their place";
  if (value.starts_with('"') || value.starts_with('\''))
    return std::ranges::count(value, value[0]) % 2 != 0 ? "the closing quote is missing" : "";
  if (value.starts_with('['))
    return R"(a list needs quotes round each name and commas between, like ["pyre", "silk"])";
  if (value.starts_with('{')) return {};

  value = trimmed(value.substr(0, value.find(" #")));
  if (same_name(value, "true") || same_name(value, "false"))
    return value == lower_case(value) ? "" : write("write it in lower case", lower_case(value));
  std::string with_point{value};
  std::ranges::replace(with_point, ',', '.');
  if (const auto number = to_number(with_point))
    return fmt::to_string(*number) == value ? ""
                                            : write("write the number so", fmt::to_string(*number));
  return write("put text in quotes", fmt::format("\"{}\"", value));
}

}  // namespace

std::string hint_for(std::string_view line) {
  if (!platform::is_utf8(line)) return "the file is not UTF-8; save it as that";
  if (has(line, "“") || has(line, "”") || has(line, "‘") || has(line, "’"))
    return "replace the curly quotes with straight ones, \"";
  if (has(line, "\u00A0")) return "replace the no-break space with a plain one";
  if (line.starts_with("//") || line.starts_with(';')) return "a comment starts with #";
  if (line.starts_with('[')) return has(line, "]") ? "" : "the heading lacks its ]";
  const std::size_t equals = line.find('=');
  if (equals == std::string_view::npos)
    return line.starts_with('"') ? "" : "write a key, then =, then its value";
  const std::string_view key = trimmed(line.substr(0, equals));
  if (has(key, " ") || has(key, "+"))
    return key.starts_with('"') ? "" : "a key with a space or a + needs quotes";
  return value_hint(key, trimmed(line.substr(equals + 1)));
}

}  // namespace emberscope
