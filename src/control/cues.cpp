#include "emberscope/control/cues.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "emberscope/base/error.hpp"
#include "emberscope/base/sample.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/control/words.hpp"

namespace emberscope {

std::optional<double> parse_time(std::string_view text) {
  constexpr double kLatestSeconds = 1e7;
  const std::size_t colon = text.rfind(':');
  const bool has_minutes = colon != std::string_view::npos;
  if (std::ranges::count(text, ':') > 2) return std::nullopt;
  const auto minutes = has_minutes ? parse_time(text.substr(0, colon)) : 0.0;
  const auto seconds = to_number(has_minutes ? text.substr(colon + 1) : text);
  if (!minutes || !seconds || *seconds < 0) return std::nullopt;
  const double total = 60 * *minutes + *seconds;
  return total <= kLatestSeconds ? std::optional{total} : std::nullopt;
}

Cues::Cues(std::string_view text, std::string_view file, const Lookup& lookup) {
  // A file that many cues name is read, and held, once.
  std::map<std::string_view, Command> parsed;
  for_each_line(text, [&](int number, std::string_view line) {
    if (line.starts_with('#')) return;
    blame(fmt::format("{}:{}", file, number), [&] {
      const std::string_view when = take_word(line);
      const auto seconds = parse_time(when);
      if (!seconds) throw Error("'{}' is no time in seconds, such as 12.5", excerpt(when));
      if (!parsed.contains(line)) parsed.emplace(line, parse_command(line, lookup));
      cues_.push_back({std::llround(*seconds * kTickRate), parsed.at(line)});
    });
  });
  std::ranges::stable_sort(cues_, {}, &Cue::tick);
}

void Cues::take_due(std::int64_t tick, Commands& commands) {
  for (; given_ < cues_.size() && cues_[given_].tick <= tick; ++given_) {
    commands.push_back(cues_[given_].command);
  }
}

}  // namespace emberscope
