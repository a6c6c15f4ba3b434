#pragma once

#include <span>

#include "emberscope/analysis/analyzer.hpp"
#include "emberscope/engine/engine.hpp"
#include "emberscope/music/sample.hpp"

namespace emberscope {

/// Samples in, pictures out: an analyzer that feeds an engine.
struct Visualizer {
  explicit Visualizer(EngineSetup setup) : engine(std::move(setup)) {}

  /// One tick, with however many samples arrived for it, and the commands that are timed for it.
  void step(std::span<const StereoSample> samples, std::span<const Command> commands = {}) {
    for (const Command& command : commands) correct_beat(command);
    engine.step(analyzer.feed(samples, engine.settings().audio_delay), commands);
  }

  /// The same without drawing. With no samples, a song that is being followed is not even heard.
  void skip(std::span<const StereoSample> samples, std::span<const Command> commands) {
    for (const Command& command : commands) correct_beat(command);
    const int delay = engine.settings().audio_delay;
    engine.skip(samples.empty() ? analyzer.skip(delay) : analyzer.feed(samples, delay), commands);
  }

  /// Where the coming tick ends in a song that is known. Either may be null.
  void follow_song(const SongMapRef& map, const PlanRef& plan, double seconds) {
    analyzer.follow_song(map ? std::optional{SongPlace{map, seconds}} : std::nullopt);
    const std::int64_t tick = tick_at(seconds - engine.settings().audio_delay / 1000.0);
    engine.follow_plan(plan ? std::optional{PlanPlace{plan, tick}} : std::nullopt);
  }

  /// Between two ticks.
  std::span<const ShowChange> apply(const Command& command) {
    correct_beat(command);
    return engine.apply(command);
  }

  Analyzer analyzer;
  Engine engine;

 private:
  void correct_beat(const Command& command) {
    if (const auto* correction = std::get_if<BeatCorrection>(&command))
      analyzer.correct(*correction);
  }
};

}  // namespace emberscope
