#pragma once

#include <deque>

#include "app/soundtrack.hpp"
#include "emberscope/engine/engine.hpp"

namespace emberscope {

/// Plays again the ticks that led up to a loop's start, for its end to fade into.
class LoopJoin {
 public:
  /// `engine` is about to play the first of them.
  explicit LoopJoin(Engine engine) : engine_(std::move(engine)) {}

  /// `engine` has just played it.
  void record(const Engine& engine, Commands commands, const TickSound& sound) {
    ticks_.push_back({engine.audio(), engine.plan_place(), std::move(commands), sound});
  }

  /// Steps `engine`, and gives that tick's sound.
  TickSound replay() {
    const Tick tick = std::move(ticks_.front());
    ticks_.pop_front();
    engine_.follow_plan(tick.place);
    engine_.step(tick.heard, tick.commands);
    return tick.sound;
  }

  const Engine& engine() const { return engine_; }

 private:
  struct Tick {
    AudioFrame heard;
    std::optional<PlanPlace> place;
    Commands commands;
    TickSound sound;
  };

  Engine engine_;
  std::deque<Tick> ticks_;
};

}  // namespace emberscope
