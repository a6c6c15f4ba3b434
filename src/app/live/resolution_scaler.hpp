#pragma once

#include "app/live/attention.hpp"

namespace emberscope {

/// Gives up the layers behind, and then rows, so that the machine can hold sixty ticks a second.
class ResolutionScaler {
 public:
  /// Once a second, while the show is watched.
  void observe(const Timings& timings, Size field);

  /// Of the window's shape, and no finer than its pixels.
  Size field_size(Size window, int most_rows, Attention attention) const;
  bool affords_back_layers() const { return affords_back_layers_; }

 private:
  bool affords_back_layers_ = true;
  int affordable_rows_ = kLargestField.height;
  int strained_seconds_ = 0;
  int easy_seconds_ = 0;
};

}  // namespace emberscope
