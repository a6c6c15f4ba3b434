#pragma once

#include <functional>
#include <memory>
#include <thread>
#include <vector>

#include "app/application/input.hpp"
#include "app/live/pacer.hpp"
#include "app/live/resolution_scaler.hpp"
#include "app/live/stopwatch.hpp"

namespace emberscope {

using Inputs = std::vector<std::shared_ptr<Input>>;
using Outputs = std::vector<std::shared_ptr<Output>>;

struct TickClock {
  std::function<Pacer::Time()> now = Clock::now;
  std::function<void(Pacer::Time)> sleep_until = [](Pacer::Time time) {
    std::this_thread::sleep_until(time);
  };
};

struct LiveShowSetup {
  Inputs inputs;
  Outputs outputs;
  bool follows_screen = true;  ///< Otherwise the picture keeps its size.
  TickClock clock;
};

/// Runs an application between its inputs and its outputs, at sixty ticks a second whatever the
/// frame rate.
class LiveShow {
 public:
  LiveShow(Application& application, Stopwatch& stopwatch, LiveShowSetup setup);

  /// Sleeps until it is due.
  void run_frame();
  /// Waits for the outputs, in order, and for all that is being saved. Says what failed.
  Problems finish();

 private:
  Need need() const;
  void fit_picture(Attention attention);
  /// Says how many there were.
  int run_due_ticks(Pacer::Time now);
  void show();

  Application& application_;
  Stopwatch& stopwatch_;
  Inputs inputs_;
  Outputs outputs_;
  bool follows_screen_;
  TickClock clock_;
  Pacer pacer_{clock_.now()};
  ResolutionScaler scaler_;
  std::vector<StereoSample> sound_;  ///< Of this frame.
  bool reduced_ = false;  ///< The picture is smaller than it would be if it were watched.
  std::int64_t sharp_ticks_ = ticks_in(60);
};

}  // namespace emberscope
