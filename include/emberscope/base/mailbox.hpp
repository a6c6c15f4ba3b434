#pragma once

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <utility>
#include <vector>

namespace emberscope {

/// Hands items from any thread to one other. It locks, so it is not for the audio callback.
template <typename T>
class Mailbox {
 public:
  explicit Mailbox(std::size_t capacity = SIZE_MAX) : capacity_(capacity) {}

  /// Drops the item, and says false, if the box is full.
  bool post(T item) {
    const std::scoped_lock lock{mutex_};
    if (items_.size() >= capacity_) return false;
    items_.push_back(std::move(item));
    posted_.notify_one();
    return true;
  }

  std::vector<T> take() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(items_, {});
  }

  /// Waits for an item. Empty only once `stop` is requested and nothing is left.
  std::vector<T> await(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    posted_.wait(lock, stop, [&] { return !items_.empty(); });
    return std::exchange(items_, {});
  }

  /// Waits for an item. Empty if none comes in `time`, or before `stop`.
  std::vector<T> await(std::chrono::milliseconds time, const std::stop_token& stop = {}) {
    std::unique_lock lock{mutex_};
    posted_.wait_for(lock, stop, time, [&] { return !items_.empty(); });
    return std::exchange(items_, {});
  }

 private:
  std::size_t capacity_;
  std::mutex mutex_;
  std::condition_variable_any posted_;
  std::vector<T> items_;
};

}  // namespace emberscope
