#include "emberscope/control/words/cues.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/base/tick.hpp"
#include "emberscope/control/words/words.hpp"

namespace emberscope {
namespace {

/// Also as lyrics have it, "[01:02.50]", and subtitles, whose end after "-->" is of no use here.
std::string_view take_time(std::string_view& line) {
  if (const std::size_t end = line.find(']');
      line.starts_with('[') && end != std::string_view::npos)
    return std::exchange(line, trimmed(line.substr(end + 1))).substr(1, end - 1);
  const std::string_view time = take_word(line);
  if (line.starts_with("-->")) {
    line.remove_prefix(3);
    take_word(line);
  }
  return time;
}

}  // namespace

std::optional<double> parse_time(std::string_view text) {
  constexpr double kLatestSeconds = 1e7;
  const std::size_t colon = text.rfind(':');
  const bool has_minutes = colon != std::string_view::npos;
  if (std::ranges::count(text, ':') > 2) return std::nullopt;
  const auto minutes = has_minutes ? parse_time(text.substr(0, colon)) : 0.0;
  std::string last{has_minutes ? text.substr(colon + 1) : text};
  if (has_minutes) std::ranges::replace(last, ',', '.');
  const auto seconds = to_number(last);
  if (!minutes || !seconds || *seconds < 0) return std::nullopt;
  const double total = 60 * *minutes + *seconds;
  return total <= kLatestSeconds ? std::optional{total} : std::nullopt;
}

Cues::Cues(std::string_view text, std::string_view file, const Lookup& lookup) {
  // A file that many cues name is read, and held, once.
  std::map<std::string_view, Request> parsed;
  for_each_line(text, [&](int number, std::string_view line) {
    if (line.starts_with('#')) return;
    blame(fmt::format("{}:{}", file, number), [&] {
      const std::string_view when = take_time(line);
      const auto seconds = parse_time(when);
      if (!seconds) throw Error("'{}' is no time, such as 12.5 or 3:05", excerpt(when));
      if (!parsed.contains(line)) parsed.emplace(line, parse_request(line, lookup));
      cues_.push_back({std::llround(*seconds * kTickRate), parsed.at(line)});
    });
  });
  std::ranges::stable_sort(cues_, {}, &Cue::tick);
}

const Request* Cues::take_due(std::int64_t tick) {
  return given_ < cues_.size() && cues_[given_].tick <= tick ? &cues_[given_++].request : nullptr;
}

}  // namespace emberscope
