#pragma once

#include <optional>
#include <string_view>

#include "emberscope/music/lyrics.hpp"

namespace emberscope {

constexpr std::size_t kMostLyricLines = 10'000;

/// Like "1:05.25", "01:05:25" with hundredths last, or "00:01:05,250". Nothing, for anything else.
std::optional<double> lyric_time(std::string_view text);

/// Lines as they are written: in any order, blank ones too, and with an end of 0 for none. Each
/// throws an Error that names the line.
Lyrics lrc_lines(std::string_view text, const std::string& source);
Lyrics subrip_lines(std::string_view text, const std::string& source);

/// Makes lyrics of such lines.
Lyrics in_order_of_time(Lyrics written);

}  // namespace emberscope
