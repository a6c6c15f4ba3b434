#include <algorithm>
#include <array>
#include <utility>

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"
#include "files/lyrics/lyrics_text.hpp"

namespace emberscope {
namespace {

/// Only SubRip's own tags go, so that "I <3 you" stays whole.
std::string without_styling(std::string_view text) {
  constexpr std::array<std::string_view, 9> kTags{"<i>",  "</i>",   "<b>",     "</b>", "<u>",
                                                  "</u>", "<font ", "</font>", "{\\"};
  const std::string lower = lower_case(text);
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool is_tag = std::ranges::any_of(
        kTags, [&](std::string_view tag) { return lower.compare(at, tag.size(), tag) == 0; });
    if (is_tag) {
      at = std::min(text.find(text[at] == '<' ? '>' : '}', at), text.size());
    } else {
      plain += text[at];
    }
  }
  return std::string{trimmed(plain)};
}

/// Its times always have hours.
std::optional<double> subrip_time(std::string_view text) {
  std::string time{take_word(text)};
  if (std::ranges::count(time, ':') == 3) time[time.rfind(':')] = '.';
  return lyric_time(time.find_first_of(".,") == std::string::npos ? time + ".0" : time);
}

}  // namespace

Lyrics subrip_lines(std::string_view text, const std::string& source) {
  Lyrics lines;
  std::string_view waiting;  // A number is a part of the words, unless times come next.
  const auto add_words = [&](std::string_view words) {
    const std::string plain = without_styling(words);
    if (lines.empty() || plain.empty()) return;
    lines.back().text += (lines.back().text.empty() ? "" : "\n") + plain;
  };
  for_each_line(text, [&](int number, std::string_view line) {
    const std::size_t arrow = line.find("-->");
    if (arrow == std::string_view::npos || line.find_first_of("0123456789") != 0) {
      add_words(std::exchange(waiting, {}));
      to_number(line) ? void(waiting = line) : add_words(line);
      return;
    }
    waiting = {};
    const auto start = subrip_time(trimmed(line.substr(0, arrow)));
    const auto end = subrip_time(trimmed(line.substr(arrow + 3)));
    if (!start || !end)
      throw Error("{}:{}: '{}' are no times, like 00:01:05,250 --> 00:01:08,000", source, number,
                  excerpt(line));
    if (lines.size() == kMostLyricLines)
      throw Error("{}: more than the limit of {} lines", source, kMostLyricLines);
    lines.push_back({*start, *end});
  });
  add_words(waiting);
  return lines;
}

}  // namespace emberscope
