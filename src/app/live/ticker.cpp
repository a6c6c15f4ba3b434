#include "app/live/ticker.hpp"

namespace emberscope {

Ticker::Ticker(Visualizer& visualizer, CommandQueue& commands, Stopwatch& stopwatch, Cues cues,
               TickClock clock)
    : visualizer_(visualizer),
      commands_(commands),
      stopwatch_(stopwatch),
      cues_(std::move(cues)),
      clock_(std::move(clock)) {}

int Ticker::run_due_ticks(const TakeSound& take_sound, const AfterTick& after_tick) {
  const int ticks = pacer_.take(clock_.now());
  Samples sound = take_sound(ticks);
  for (int left = ticks; left > 0; --left) {
    Commands cued;
    cues_.take_due(visualizer_.engine.ticks(), cued);
    commands_.push(Origin::kScript, cued);
    const std::size_t share = sound.size() / left;
    tick(sound.first(share), after_tick);
    sound = sound.subspan(share);
  }
  return ticks;
}

void Ticker::run_waiting_commands(const AfterTick& after_tick) {
  while (!commands_.empty()) tick({}, after_tick);
}

void Ticker::tick(Samples sound, const AfterTick& after_tick) {
  const CommandBatch batch = commands_.take();
  stopwatch_.start_tick();
  visualizer_.step(sound, batch.commands);
  after_tick(batch, sound);
}

}  // namespace emberscope
