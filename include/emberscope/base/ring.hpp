#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstddef>
#include <span>
#include <vector>

namespace emberscope {

/// A lock-free queue between one producer thread and one consumer thread.
/// Real-time: after construction nothing here blocks or allocates.
template <typename T>
class Ring {
 public:
  explicit Ring(std::size_t least_capacity) : cells_(std::bit_ceil(least_capacity)) {}

  /// Producer. A block that does not fit is dropped whole, because making room would mean
  /// writing under the reader.
  bool push(std::span<const T> block) noexcept {
    if (block.size() > room()) return false;
    std::size_t at = written_.load(std::memory_order_relaxed);
    for (const T& item : block) cell(at++) = item;
    written_.store(at, std::memory_order_release);
    return true;
  }

  /// Consumer. Fills the front of `out` and returns how many items that took.
  std::size_t pop(std::span<T> out) noexcept {
    const std::size_t count = std::min(out.size(), size());
    std::size_t at = read_.load(std::memory_order_relaxed);
    for (T& item : out.first(count)) item = cell(at++);
    read_.store(at, std::memory_order_release);
    return count;
  }

  /// Consumer. Discards up to `count` of the oldest items.
  void drop(std::size_t count) noexcept {
    read_.fetch_add(std::min(count, size()), std::memory_order_release);
  }

  /// A lower bound for the consumer, an upper bound for the producer.
  std::size_t size() const noexcept {
    const std::size_t read = read_.load(std::memory_order_acquire);
    return written_.load(std::memory_order_acquire) - read;
  }

  std::size_t room() const noexcept { return cells_.size() - size(); }

 private:
  static constexpr std::size_t kCacheLine = 64;

  T& cell(std::size_t count) noexcept { return cells_[count & (cells_.size() - 1)]; }

  std::vector<T> cells_;
  // The counts may wrap: only their difference matters.
  alignas(kCacheLine) std::atomic<std::size_t> written_{0};
  alignas(kCacheLine) std::atomic<std::size_t> read_{0};
};

}  // namespace emberscope
