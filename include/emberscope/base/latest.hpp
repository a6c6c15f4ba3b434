#pragma once

#include <mutex>
#include <utility>

namespace emberscope {

/// A value that one thread keeps up to date and another reads. It locks, as a Mailbox does.
template <typename T>
class Latest {
 public:
  void set(T value) {
    const std::scoped_lock lock{mutex_};
    value_ = std::move(value);
  }

  T get() const {
    const std::scoped_lock lock{mutex_};
    return value_;
  }

 private:
  mutable std::mutex mutex_;
  T value_{};
};

}  // namespace emberscope
