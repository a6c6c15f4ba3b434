#include "emberscope/files/lyrics/lyrics_file.hpp"

#include <taglib/id3v2tag.h>
#include <taglib/mpegfile.h>
#include <taglib/synchronizedlyricsframe.h>

#include <cmath>

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/files/disk/problems.hpp"
#include "emberscope/platform/encoding.hpp"
#include "files/lyrics/lyrics_text.hpp"
#include "files/music/music_input.hpp"
#include "files/music/tag_file.hpp"

namespace emberscope {
namespace {

constexpr std::size_t kLargestLyrics = kMebibyte;

std::array<std::string, 2> lyrics_extensions() { return {".lrc", ".srt"}; }

/// Each entry is a line; or, if some start with a line break, a word.
Lyrics lines_of_frame(const TagLib::ID3v2::SynchronizedLyricsFrame& frame) {
  const auto entries = frame.synchedText();
  const auto breaks = [](const auto& entry) {
    return entry.text.startsWith("\n") || entry.text.startsWith("\r");
  };
  const bool by_word = std::any_of(entries.begin(), entries.end(), breaks);
  Lyrics lines;
  for (const auto& entry : entries) {
    const double start = entry.time / 1000.0;
    if (lines.size() == kMostLyricLines) break;
    if (lines.empty() || !by_word || breaks(entry)) lines.push_back({start});
    LyricLine& line = lines.back();
    line.text += entry.text.to8Bit(true);
    line.text.erase(0, line.text.find_first_not_of(" \r\n"));
    line.words.push_back({start, trimmed(line.text).size()});
  }
  for (LyricLine& line : lines) {
    line.text = std::string{trimmed(line.text)};
    if (line.words.size() == 1) line.words.clear();
  }
  return in_order_of_time(std::move(lines));
}

Lyrics synchronised_lyrics(const TagFile& tags) {
  using Frame = TagLib::ID3v2::SynchronizedLyricsFrame;
  auto* mpeg = dynamic_cast<TagLib::MPEG::File*>(tags.file());
  if (mpeg == nullptr || !mpeg->hasID3v2Tag()) return {};
  for (const TagLib::ID3v2::Frame* any : mpeg->ID3v2Tag()->frameList("SYLT")) {
    const auto* frame = dynamic_cast<const Frame*>(any);
    if (frame != nullptr && frame->timestampFormat() == Frame::AbsoluteMilliseconds)
      return lines_of_frame(*frame);
  }
  return {};
}

Lyrics lyrics_of_file(const Path& file) {
  const std::string stem = file.stem().string();
  for (const Path& beside : files_beside(file, {&stem, 1}, lyrics_extensions())) {
    if (Lyrics lyrics = read_lyrics(beside); !lyrics.empty()) return lyrics;
  }
  const TagFile tags{file};
  Lyrics lyrics = synchronised_lyrics(tags);
  std::string in_container;
  Problems not_music;  // Whoever plays it says so.
  if (tags.text("LYRICS").empty())
    attempt(not_music, [&] { in_container = container_tag(*open_input(file), "lyrics"); });
  for (const std::string& text : {tags.text("LYRICS"), tags.text("UNSYNCEDLYRICS"), in_container}) {
    if (lyrics.empty()) lyrics = parse_lyrics(text, file.string() + ": its lyrics");
  }
  return lyrics;
}

}  // namespace

Lyrics parse_lyrics(std::string_view text, const std::string& source) {
  if (text.size() > kLargestLyrics) throw Error("{}: larger than the limit of 1 MiB", source);
  if (!platform::is_utf8(text)) throw Error("{}: is not UTF-8; save it as UTF-8", source);
  Lyrics lines = subrip_lines(text, source);
  return in_order_of_time(lines.empty() ? lrc_lines(text, source) : std::move(lines));
}

bool is_lyrics_file(const Path& path) {
  return std::ranges::count(lyrics_extensions(), extension_of(path)) > 0;
}

Lyrics read_lyrics(const Path& path) {
  if (is_lyrics_file(path)) return parse_lyrics(read_text(path, kLargestLyrics), path.string());
  const TrackSource source = source_of(path);
  Lyrics lyrics = lyrics_of_file(source.file);
  std::erase_if(lyrics, [&](const LyricLine& line) {
    return line.start < source.start || line.start >= source.end.value_or(HUGE_VAL);
  });
  for (LyricLine& line : lyrics) {
    line.start -= source.start;
    line.end -= source.start;
    for (SungWord& word : line.words) word.start -= source.start;
  }
  return lyrics;
}

}  // namespace emberscope
