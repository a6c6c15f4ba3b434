#include "emberscope/files/music/cue_sheet.hpp"

#include <algorithm>

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/files/music/playlist_file.hpp"
#include "emberscope/files/music/track_list.hpp"
#include "emberscope/platform/encoding.hpp"

namespace emberscope {
namespace {

constexpr std::size_t kMostSheetTracks = 999;

/// Minutes, seconds and frames, of which a second has 75.
double sheet_seconds(std::string_view time) {
  std::string spaced{time};
  std::ranges::replace(spaced, ':', ' ');
  std::string_view rest = spaced;
  const auto take = [&](double below) {
    const double number = to_number(take_word(rest)).value_or(-1);
    if (number < 0 || number >= below)
      throw Error("'{}' is no time in minutes, seconds and frames, like 03:25:40", excerpt(time));
    return number;
  };
  const double minutes = take(1e4);
  const double seconds = take(60);
  return 60 * minutes + seconds + take(100) / 75;
}

/// A rip is often packed or renamed after its sheet is written.
Path sound_file_for(const std::string& name, const Path& sheet) {
  Path named = listed_file(name, sheet.parent_path());
  if (is_present(named)) return named;
  for (const Path& like : {sheet.parent_path() / named.filename(), sheet}) {
    for (const std::string& extension : music_extensions()) {
      if (Path other = Path{like}.replace_extension(extension); is_present(other)) return other;
    }
  }
  return named;
}

class SheetReader {
 public:
  explicit SheetReader(Path sheet) : sheet_(std::move(sheet)) {}

  void take(std::string_view line) {
    const std::string command = lower_case(take_word(line));
    if (command == "file") return take_file(line);
    if (command == "track") return begin_track(line);
    if (command == "index") return take_index(line);
    const std::string words = platform::as_utf8(std::string{unquoted(line)});
    if (command == "title") (track_ ? track_->title : whole_.album) = words;
    if (command == "performer") (track_ ? track_->artist : whole_.artist) = words;
  }

  std::vector<TrackSource> finish() {
    end_track();
    if (tracks_.empty()) throw Error("lists no tracks of sound");
    return std::move(tracks_);
  }

 private:
  void take_file(std::string_view line) {
    if (++files_ > kMostSheetTracks)
      throw Error("more than the limit of {} files", kMostSheetTracks);
    // Its type comes last, and may be left out.
    const std::size_t blank = line.find_last_of(" \t");
    const bool has_type = blank != std::string_view::npos && unquoted(line) == line &&
                          line.find('.', blank) == std::string_view::npos;
    file_ = sound_file_for(std::string{unquoted(trimmed(has_type ? line.substr(0, blank) : line))},
                           sheet_);
  }

  void begin_track(std::string_view line) {
    end_track();
    take_word(line);
    track_ = whole_;
    is_sound_ = line.empty() || same_name(line, "audio");
  }

  /// Index 1 is the start. The gap before it stays with the track before.
  void take_index(std::string_view line) {
    if (to_number(take_word(line)) != 1) return;
    if (!track_ || file_.empty()) throw Error("INDEX comes before any FILE and TRACK");
    track_->file = file_;
    track_->start = sheet_seconds(line);
    if (tracks_.empty() || tracks_.back().file != file_) return;
    if (track_->start <= tracks_.back().start) throw Error("starts before the track above it");
    tracks_.back().end = track_->start;
  }

  void end_track() {
    if (!track_ || !is_sound_) return;
    if (track_->file.empty()) throw Error("track {} has no INDEX 01", tracks_.size() + 1);
    if (tracks_.size() == kMostSheetTracks)
      throw Error("more than the limit of {} tracks", kMostSheetTracks);
    track_->number = static_cast<int>(tracks_.size()) + 1;
    tracks_.push_back(*track_);
  }

  Path sheet_;
  TrackSource whole_;  ///< What is said before the first track.
  Path file_;
  std::size_t files_ = 0;
  std::optional<TrackSource> track_;
  bool is_sound_ = false;
  std::vector<TrackSource> tracks_;
};

}  // namespace

bool is_cue_sheet(const Path& path) {
  std::error_code unknown;
  return extension_of(path) == ".cue" && !is_directory(path, unknown);
}

std::vector<TrackSource> parse_cue_sheet(std::string_view text, const Path& sheet) {
  SheetReader reader{sheet};
  for_each_line(text, [&](int number, std::string_view line) {
    blame(fmt::format("{}:{}", sheet.string(), number), [&] { reader.take(line); });
  });
  return blame(sheet.string(), [&] { return reader.finish(); });
}

std::vector<TrackSource> read_cue_sheet(const Path& sheet) {
  return parse_cue_sheet(read_text(sheet, kMebibyte), sheet);
}

Path path_in_sheet(const Path& sheet, const TrackSource& track) {
  const std::string title = file_name_from(track.title);
  return sheet / platform::path_from(
                     fmt::format("{:02} {}", track.number, title.empty() ? "track" : title));
}

TrackSource source_of(const Path& track) {
  const Path sheet = track.parent_path();
  if (!is_cue_sheet(sheet)) return {track};
  const std::string name = track.filename().string();
  std::string_view words = name;
  const std::optional<double> number = to_number(take_word(words));
  for (const TrackSource& source : read_cue_sheet(sheet)) {
    if (source.number == number) return source;
  }
  throw Error("{}: has no track {}", sheet.string(), excerpt(name));
}

}  // namespace emberscope
