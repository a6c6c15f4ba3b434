// The subcommands that print what is heard in a file.

#include <fmt/format.h>

#include "app/command_line/subcommands.hpp"
#include "app/song_maps.hpp"
#include "emberscope/analysis/analyzer.hpp"
#include "emberscope/files/disk/folders.hpp"
#include "emberscope/files/music/audio_file.hpp"
#include "emberscope/model/scene/signals.hpp"

namespace emberscope {
namespace {

/// Calls `take` with each tick's end, in seconds, and with what the live show hears in it.
void listen_live(AudioFile& file, const std::function<void(double, const AudioFrame&)>& take) {
  Analyzer analyzer;
  TickSound block{};
  for (std::int64_t ticks = 1; file.read(block) == block.size(); ++ticks)
    take(static_cast<double>(ticks) / kTickRate, analyzer.feed(block));
}

SongMapRef listen_ahead(const std::string& audio) {
  require_plain_file(audio);
  return required_song_map(audio, user_folders().song_maps(), [] { return false; });
}

}  // namespace

void run_beats(const std::string& audio, const BeatsOptions& options) {
  const auto print = [&](double seconds, int beat_in_bar) {
    fmt::print("{:.3f}", seconds);
    if (options.with_places) fmt::print(" {}", beat_in_bar + 1);
    fmt::print("\n");
  };
  if (options.ahead) {
    const SongMapRef map = listen_ahead(audio);
    for (const SongBeat& beat : map->beats) print(beat.seconds, beat.place.beat);
    return;
  }
  AudioFile file{audio};
  listen_live(file, [&](double seconds, const AudioFrame& frame) {
    const Rhythm& rhythm = frame.rhythm;
    if (frame.beat && rhythm.locked)
      print(seconds - rhythm.phase * 60 / rhythm.bpm, rhythm.beat_in_bar);
  });
}

void run_signals(const std::string& audio) {
  AudioFile file{audio};
  fmt::print("seconds");
  for (const Signal& signal : signals()) {
    if (signal.heard != nullptr) fmt::print(",{}", signal.entry.name);
  }
  fmt::print("\n");
  listen_live(file, [](double seconds, const AudioFrame& frame) {
    fmt::print("{:.3f}", seconds);
    for (const Signal& signal : signals()) {
      if (signal.heard != nullptr) fmt::print(",{:.3f}", frame.*signal.heard);
    }
    fmt::print("\n");
  });
}

void run_sections(const std::string& audio) {
  const SongMapRef map = listen_ahead(audio);
  for (const SongSection& section : map->sections) {
    fmt::print("{:.3f} {:.3f} {} {:.2f} {}\n", section.start, section.end, letters_of(section),
               section.fullness, kSectionKindNames[static_cast<std::size_t>(section.kind)]);
  }
}

}  // namespace emberscope
