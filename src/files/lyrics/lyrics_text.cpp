#include "files/lyrics/lyrics_text.hpp"

#include <algorithm>

#include "emberscope/base/text.hpp"

namespace emberscope {
namespace {

constexpr std::size_t kLongestLyric = 400;  // Bytes.

std::optional<double> number_of_digits(std::string_view text) {
  const bool plain =
      text.size() <= 10 && text.find_first_not_of("0123456789.") == std::string_view::npos;
  return plain ? to_number(text) : std::nullopt;
}

/// A line that nothing ends goes when it must have been sung, and not when a solo is over.
double likely_end(const LyricLine& line) {
  const double by_length =
      line.start + std::clamp(3 + 0.2 * static_cast<double>(line.text.size()), 7.0, 14.0);
  return line.words.empty() ? by_length : std::max(by_length, line.words.back().start + 3);
}

}  // namespace

std::optional<double> lyric_time(std::string_view text) {
  std::string time{trimmed(text)};
  std::ranges::replace(time, ',', '.');
  if (std::ranges::count(time, ':') == 2 && time.find('.') == std::string::npos)
    time[time.rfind(':')] = '.';
  const auto colons = std::ranges::count(time, ':');
  if (colons < 1 || colons > 2) return std::nullopt;
  double seconds = 0;
  for (std::size_t start = 0; start <= time.size();) {
    const std::size_t end = std::min(time.find(':', start), time.size());
    const auto number = number_of_digits(std::string_view{time}.substr(start, end - start));
    if (!number) return std::nullopt;
    seconds = 60 * seconds + *number;
    start = end + 1;
  }
  return seconds;
}

Lyrics in_order_of_time(Lyrics written) {
  constexpr double kLongestHeld = 30;
  std::ranges::stable_sort(written, {}, &LyricLine::start);
  Lyrics lyrics;
  for (LyricLine& line : written) {
    LyricLine* last = lyrics.empty() ? nullptr : &lyrics.back();
    if (last != nullptr && last->start == line.start) {
      if (!line.text.empty() && line.text != last->text) last->text += '\n' + line.text;
      last->text = std::string{cut_to(last->text, kLongestLyric)};
      continue;
    }
    if (last != nullptr && last->end <= last->start)
      last->end = line.text.empty() ? last->start + kLongestHeld : likely_end(*last);
    if (last != nullptr) last->end = std::min(last->end, line.start);
    line.text = std::string{cut_to(line.text, kLongestLyric)};
    std::erase_if(line.words, [&](SungWord word) { return word.end > line.text.size(); });
    if (!line.text.empty()) lyrics.push_back(std::move(line));
  }
  if (!lyrics.empty() && lyrics.back().end <= lyrics.back().start)
    lyrics.back().end = likely_end(lyrics.back());
  return lyrics;
}

}  // namespace emberscope
