#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "emberscope/music/sample.hpp"

namespace emberscope {

/// Delays the input, and repairs what bad wiring and bad files do to it: samples that are no
/// numbers, a DC offset, and one channel in reverse polarity.
class InputConditioner {
 public:
  InputConditioner();
  void feed(std::span<const StereoSample> samples, int delay_ms);

  std::span<const float> left() const { return left_; }
  std::span<const float> right() const { return right_; }
  std::span<const float> mono() const { return mono_; }

 private:
  std::vector<StereoSample> delay_line_;
  std::size_t written_ = 0;
  StereoSample offset_;
  float correlation_ = 0;  ///< Between the channels, -1 to 1, over the last half second.
  std::vector<float> left_;
  std::vector<float> right_;
  std::vector<float> mono_;
};

}  // namespace emberscope
