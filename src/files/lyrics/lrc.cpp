#include <algorithm>
#include <cmath>
#include <utility>

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"
#include "files/lyrics/lyrics_text.hpp"

namespace emberscope {
namespace {

constexpr std::size_t kLongestLrcLine = 4096;  // Bytes, with its times.

/// Takes the times out from between the words. One with no words after it ends the line.
LyricLine line_of_words(std::string_view text, double start) {
  LyricLine line{.start = start};
  std::optional<double> time;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool opens = text[at] == '<' || text[at] == '[';
    const std::size_t close =
        opens ? text.find(text[at] == '<' ? '>' : ']', at) : std::string_view::npos;
    if (const auto stamp = close == std::string_view::npos
                               ? std::nullopt
                               : lyric_time(text.substr(at + 1, close - at - 1))) {
      if (!time && line.words.empty() && !line.text.empty())
        line.words.push_back({start, trimmed(line.text).size()});
      time = stamp;
      at = close;
    } else if (text[at] != ' ' && text[at] != '\t') {
      line.text += text[at];
      if (time) line.words.push_back({*std::exchange(time, std::nullopt)});
      if (!line.words.empty()) line.words.back().end = line.text.size();
    } else if (!line.text.empty() && line.text.back() != ' ') {
      line.text += ' ';
    }
  }
  line.text = std::string{trimmed(line.text)};
  line.end = time.value_or(0);
  if (line.words.size() == 1) line.words.clear();
  return line;
}

LyricLine moved_on(LyricLine line, double seconds) {
  line.start = std::max(line.start + seconds, 0.0);
  if (line.end > 0) line.end += seconds;
  for (SungWord& word : line.words) word.start += seconds;
  return line;
}

class LrcReader {
 public:
  void take(std::string_view rest) {
    if (rest.size() > kLongestLrcLine)
      throw Error("longer than the limit of {} bytes", kLongestLrcLine);
    std::vector<double> starts;
    while (rest.starts_with('[') && rest.find(']') != std::string_view::npos) {
      const std::string_view tag = trimmed(rest.substr(1, rest.find(']') - 1));
      if (const auto time = lyric_time(tag)) {
        starts.push_back(*time);
      } else if (starts.empty()) {
        take_tag(tag);
      } else {
        break;  // Such as "[Chorus]", which is a part of the words.
      }
      rest = trimmed(rest.substr(rest.find(']') + 1));
    }
    if (lines_.size() + starts.size() > kMostLyricLines)
      throw Error("more than the limit of {} lines", kMostLyricLines);
    if (starts.empty()) return;
    const LyricLine first = line_of_words(rest, starts.front());
    for (const double start : starts) {
      lines_.push_back(moved_on(first, start - first.start));
      lines_.back().start = start;
    }
  }

  Lyrics finish() {
    // Lines that the offset moves before the start would all fall together there.
    std::ranges::stable_sort(lines_, {}, &LyricLine::start);
    const auto later = std::ranges::upper_bound(lines_, sooner_, {}, &LyricLine::start);
    const double earliest = later == lines_.begin() ? 0 : later[-1].start;
    std::erase_if(lines_, [&](const LyricLine& line) { return line.start < earliest; });
    for (LyricLine& line : lines_) line = moved_on(line, -sooner_);
    return std::move(lines_);
  }

 private:
  void take_tag(std::string_view tag) {
    const std::size_t colon = tag.find(':');
    if (colon == std::string_view::npos) return;
    const std::string_view name = trimmed(tag.substr(0, colon));
    const std::string_view value = trimmed(tag.substr(colon + 1));
    if (to_number(name)) throw Error("[{}] is no time, like [01:05.25]", excerpt(tag));
    if (!same_name(name, "offset") || value.empty()) return;
    const std::optional<double> milliseconds = to_number(value);
    if (!milliseconds || std::abs(*milliseconds) > 1e8)
      throw Error("offset: takes milliseconds, not '{}'", excerpt(value));
    sooner_ = *milliseconds / 1000;
  }

  Lyrics lines_;
  double sooner_ = 0;
};

}  // namespace

Lyrics lrc_lines(std::string_view text, const std::string& source) {
  LrcReader reader;
  for_each_line(text, [&](int number, std::string_view line) {
    blame(fmt::format("{}:{}", source, number), [&] { reader.take(line); });
  });
  return reader.finish();
}

}  // namespace emberscope
