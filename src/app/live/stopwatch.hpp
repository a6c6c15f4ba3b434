#pragma once

#include <chrono>
#include <cstdint>

#include "emberscope/control/snapshot.hpp"

namespace emberscope {

/// Times the parts of each tick, and averages them over a second.
class Stopwatch {
 public:
  void start_tick() { stage_started_ = now(); }

  void end_stage(TickStage stage) {
    const Time end = now();
    sums_.stage_ms[static_cast<std::size_t>(stage)] +=
        Milliseconds{end - std::exchange(stage_started_, end)}.count();
  }

  /// Colouring the picture, which an output asks for.
  template <typename Paint>
  void time_painting(Paint paint) {
    const Time start = now();
    paint();
    sums_.paint_ms += Milliseconds{now() - start}.count();
  }

  /// Says whether the averages have been renewed.
  bool count_frame(int ticks) {
    ++frames_;
    ++sums_.frames_a_second;
    sums_.ticks_a_second += real(ticks);
    const float seconds = Milliseconds{now() - second_started_}.count() / 1000;
    if (seconds < 1) return false;
    timings_ = std::exchange(sums_, {});
    for (float& ms : timings_.stage_ms) ms /= std::max(timings_.ticks_a_second, 1.0F);
    timings_.paint_ms /= timings_.frames_a_second;
    timings_.frames_a_second /= seconds;
    timings_.ticks_a_second /= seconds;
    second_started_ = now();
    return true;
  }

  const Timings& timings() const { return timings_; }
  std::int64_t frames() const { return frames_; }
  double seconds() const { return std::chrono::duration<double>{now() - started_}.count(); }

 private:
  using Time = std::chrono::steady_clock::time_point;
  using Milliseconds = std::chrono::duration<float, std::milli>;

  static Time now() { return Time::clock::now(); }

  Time started_ = now();
  Time second_started_ = started_;
  Time stage_started_;
  Timings sums_;
  Timings timings_;
  std::int64_t frames_ = 0;
};

}  // namespace emberscope
