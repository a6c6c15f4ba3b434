#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace emberscope::tracking {

/// The latest values of a signal, newest first, so that an index is an age. Starts full of zeros.
template <typename Value>
class Trail {
 public:
  explicit Trail(std::size_t length) : length_(length), cells_(2 * length) {}

  /// Each value is stored twice, which keeps the window contiguous without ever moving it.
  void push(const Value& value) {
    newest_ = (newest_ == 0 ? length_ : newest_) - 1;
    cells_[newest_] = cells_[newest_ + length_] = value;
  }

  std::span<const Value> by_age() const { return std::span(cells_).subspan(newest_, length_); }

 private:
  std::size_t length_;
  std::size_t newest_ = 0;
  std::vector<Value> cells_;
};

}  // namespace emberscope::tracking
