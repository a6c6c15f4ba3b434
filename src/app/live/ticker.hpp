#pragma once

#include <functional>
#include <thread>

#include "app/live/command_queue.hpp"
#include "app/live/pacer.hpp"
#include "app/live/stopwatch.hpp"
#include "emberscope/control/words/cues.hpp"
#include "emberscope/engine/visualizer.hpp"

namespace emberscope {

struct TickClock {
  std::function<Pacer::Time()> now = Clock::now;
  std::function<void(Pacer::Time)> sleep_until = [](Pacer::Time time) {
    std::this_thread::sleep_until(time);
  };
};

/// Steps a visualizer sixty times a second, whatever the frame rate, and gives each tick its share
/// of the sound, its cues and its commands.
class Ticker {
 public:
  using Samples = std::span<const StereoSample>;
  /// What has sounded during so many ticks.
  using TakeSound = std::function<Samples(int ticks)>;
  /// Told after each tick what it was given.
  using AfterTick = std::function<void(const CommandBatch&, Samples)>;

  Ticker(Visualizer& visualizer, CommandQueue& commands, Stopwatch& stopwatch, Cues cues,
         TickClock clock = {});

  /// Sleeps until so many ticks are due.
  void wait_for(int ticks) const { clock_.sleep_until(pacer_.due_at(ticks)); }
  /// Says how many there were.
  int run_due_ticks(const TakeSound& take_sound, const AfterTick& after_tick);
  /// Before the first frame and after the last: ticks in silence until no command is left.
  void run_waiting_commands(const AfterTick& after_tick);

 private:
  void tick(Samples sound, const AfterTick& after_tick);

  Visualizer& visualizer_;
  CommandQueue& commands_;
  Stopwatch& stopwatch_;
  Cues cues_;
  TickClock clock_;
  Pacer pacer_{clock_.now()};
};

}  // namespace emberscope
