#include "emberscope/base/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

#include "emberscope/base/error.hpp"
#include "emberscope/base/handle.hpp"

namespace emberscope {
namespace {

constexpr std::string_view kBlanks = " \t\r\n\v\f";

char lower_letter(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower{text};
  std::ranges::transform(lower, lower.begin(), lower_letter);
  return lower;
}

std::string folded(std::string_view text) {
  constexpr int kOptions =
      UTF8PROC_CASEFOLD | UTF8PROC_COMPAT | UTF8PROC_COMPOSE | UTF8PROC_STRIPMARK;
  utf8proc_uint8_t* letters = nullptr;
  const auto length =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                   &letters, static_cast<utf8proc_option_t>(kOptions));
  const Handle<utf8proc_uint8_t, std::free> owned{letters};
  return length < 0 ? lower_case(text) : std::string{letters, letters + length};
}

bool same_name(std::string_view a, std::string_view b) {
  const auto plain = [](char c) { return c == ' ' ? '-' : lower_letter(c); };
  return std::ranges::equal(a, b, {}, plain, plain);
}

std::string name_from(std::string_view title) {
  std::string name{trimmed(title)};
  std::ranges::replace_if(
      name, [](unsigned char c) { return c <= ' ' || c == '/'; }, '-');
  return name;
}

std::string file_name_from(std::string_view title) {
  std::string name = name_from(cut_to(title, kLongestName));
  std::ranges::replace_if(
      name,
      [](char c) { return std::string_view{R"(.\:*?"<>|#)"}.find(c) != std::string_view::npos; },
      '-');
  // On Windows these are devices, with any extension.
  const std::string lower = lower_case(name);
  const bool is_port = lower.size() == 4 &&
                       (lower.starts_with("com") || lower.starts_with("lpt")) && lower[3] <= '9';
  return is_port || lower == "con" || lower == "prn" || lower == "aux" || lower == "nul"
             ? name + "-1"
             : name;
}

std::string_view take_word(std::string_view& text) {
  text = trimmed(text);
  const std::string_view word = text.substr(0, text.find_first_of(kBlanks));
  text = trimmed(text.substr(word.size()));
  return word;
}

std::string_view unquoted(std::string_view text) {
  using Quotes = std::pair<std::string_view, std::string_view>;
  for (const auto& [opening, closing] :
       {Quotes{"\"", "\""}, Quotes{"'", "'"}, Quotes{"“", "”"}, Quotes{"‘", "’"}}) {
    const std::size_t both = opening.size() + closing.size();
    if (text.size() >= both && text.starts_with(opening) && text.ends_with(closing))
      return text.substr(opening.size(), text.size() - both);
  }
  return text;
}

std::optional<double> to_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, failure] = std::from_chars(text.data(), end, number);
  if (failure != std::errc{} || stop != end || !std::isfinite(number)) return std::nullopt;
  return number;
}

std::optional<bool> to_boolean(std::string_view text) {
  if (same_name(text, "true")) return true;
  return same_name(text, "false") ? std::optional{false} : std::nullopt;
}

void for_each_line(std::string_view text, const std::function<void(int, std::string_view)>& visit) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  text = text.substr(0, text.find('\x1A'));
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    if (!trimmed(line).empty()) visit(number, trimmed(line));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  }
}

std::string_view cut_to(std::string_view text, std::size_t bytes) {
  const auto continues_a_letter = [](char c) { return (c & 0xC0) == 0x80; };
  while (bytes > 0 && bytes < text.size() && continues_a_letter(text[bytes])) --bytes;
  return text.substr(0, bytes);
}

std::string track_title(std::string_view artist, std::string_view title) {
  constexpr std::size_t kLongestPart = 120;
  artist = cut_to(trimmed(artist), kLongestPart);
  title = cut_to(trimmed(title), kLongestPart);
  return artist.empty() || title.empty() ? std::string{title}
                                         : fmt::format("{} – {}", artist, title);
}

std::string excerpt(std::string_view text) {
  std::string shown{cut_to(text, 60)};
  std::ranges::replace_if(
      shown, [](unsigned char c) { return c < ' '; }, ' ');
  return shown.size() < text.size() ? shown + "..." : shown;
}

void reject_name(std::string_view kind, std::string_view name,
                 std::vector<std::string_view> known) {
  const std::string wanted = lower_case(excerpt(name));
  const auto remoteness = [&](std::string_view candidate) {
    const bool contains = candidate.find(wanted) != std::string_view::npos;
    return std::pair{!contains, edit_distance(wanted, candidate)};
  };
  std::ranges::sort(known, {}, [&](auto item) { return std::pair{remoteness(item), item}; });
  known.resize(std::min<std::size_t>(known.size(), 3));
  throw Error("no {} is called '{}'; nearest: {}", kind, excerpt(name), fmt::join(known, ", "));
}

std::string clock_time(double seconds) {
  const auto whole = static_cast<int>(std::clamp(seconds, 0.0, 1e6));
  if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace emberscope
