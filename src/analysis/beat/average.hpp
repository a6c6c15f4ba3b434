#pragma once

#include <algorithm>

#include "analysis/beat/hop.hpp"

namespace emberscope::tracking {

/// An exponential average with no bias towards zero: while young, it is the plain mean.
class Average {
 public:
  explicit Average(float seconds) : span_(seconds * kHopRate) {}

  /// Takes one value a hop, and gives the new average.
  float add(float value) {
    count_ = std::min(count_ + 1, span_);
    average_ += (value + kDenormalGuard - average_) / count_;
    return average_;
  }

  float value() const { return average_; }

 private:
  float span_;
  float count_ = 0;
  float average_ = 0;
};

}  // namespace emberscope::tracking
