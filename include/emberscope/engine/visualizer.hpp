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
