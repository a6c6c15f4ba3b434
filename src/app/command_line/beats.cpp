#include <fmt/format.h>

#include "app/command_line/subcommands.hpp"
#include "emberscope/analysis/analyzer.hpp"
#include "emberscope/files/music/audio_file.hpp"

namespace emberscope {

void run_beats(const std::string& audio, bool with_places) {
  AudioFile file{audio};
  Analyzer analyzer;
  std::array<StereoSample, kSamplesPerTick> block{};
  for (std::int64_t ticks = 1; file.read(block) == block.size(); ++ticks) {
    const AudioFrame& frame = analyzer.feed(block);
    if (!frame.beat || !frame.rhythm.locked) continue;
    const double since = frame.rhythm.phase * 60 / frame.rhythm.bpm;
    fmt::print("{:.3f}", static_cast<double>(ticks) / kTickRate - since);
    if (with_places) fmt::print(" {}", frame.rhythm.beat_in_bar + 1);
    fmt::print("\n");
  }
}

}  // namespace emberscope
