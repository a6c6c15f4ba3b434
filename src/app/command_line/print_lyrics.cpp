#include <algorithm>

#include "app/command_line/subcommands.hpp"
#include "app/user_library.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/files/lyrics/lyrics_file.hpp"
#include "emberscope/files/music/cue_sheet.hpp"

namespace emberscope {

void run_lyrics(const std::string& file) {
  require_plain_file(source_of(file).file);
  const Lyrics lyrics = read_lyrics(file);
  if (lyrics.empty()) print_problems({file + ": has no lyrics with times"});
  for (const LyricLine& line : lyrics) {
    for_each_line(line.text, [&](int /*number*/, std::string_view row) {
      std::string words{row};
      // A terminal would obey these.
      std::ranges::replace_if(
          words, [](unsigned char byte) { return byte < ' '; }, ' ');
      fmt::print("{:.3f}\t{}\n", line.start, words);
    });
  }
}

}  // namespace emberscope
