#pragma once

#include <span>

#include "emberscope/base/random.hpp"
#include "emberscope/stages/catalogue.hpp"
#include "emberscope/stages/compose.hpp"

namespace emberscope {

/// The choices of change.style, in the order of `transition_entries`.
enum class TransitionStyle { kAuto, kCut, kBurn, kRing, kMelt, kWind, kFade };

std::span<const Entry> transition_entries();

/// How many beats a style takes: none for a cut.
int beats_of(TransitionStyle style);

/// One scene giving way to the next, pixel by pixel.
class Transition {
 public:
  /// `style` takes some beats.
  Transition(TransitionStyle style, int ticks, Random random, Size size);

  /// Once a tick. Says whether it goes on.
  bool advance() { return ++tick_ < ticks_; }
  void resize(Size size);

  /// Refers to this.
  Departure departure(const SceneImage& leaving) const;

 private:
  TransitionStyle style_;
  int ticks_;
  int tick_ = 0;
  std::uint64_t shape_;  ///< Seeds the ragged edge.
  SmoothMap order_;
};

}  // namespace emberscope
