#pragma once

#include <chrono>
#include <condition_variable>
#include <future>
#include <mutex>
#include <stop_token>
#include <thread>
#include <utility>

namespace emberscope {

using Clock = std::chrono::steady_clock;

/// Sleeps, unless a stop is requested first. Says whether to go on.
inline bool rest(const std::stop_token& stop, Clock::duration time) {
  std::mutex mutex;
  std::unique_lock lock{mutex};
  std::condition_variable_any{}.wait_for(lock, stop, time, [] { return false; });
  return !stop.stop_requested();
}

/// A thread that is abandoned if it does not stop in time, as a frozen server or a dead disk can
/// hold one for minutes. So its job must own, or share, everything that it touches.
class Worker {
 public:
  template <typename Job>
  explicit Worker(Job job) {
    std::promise<void> ended;
    ended_ = ended.get_future();
    thread_ = std::jthread(
        [job = std::move(job), ended = std::move(ended)](const std::stop_token& stop) mutable {
          job(stop);
          ended.set_value();
        });
  }

  ~Worker() {
    constexpr std::chrono::milliseconds kPatience{200};
    thread_.request_stop();
    if (!ends_within(kPatience)) thread_.detach();
  }

  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  void request_stop() { thread_.request_stop(); }

  bool ends_within(Clock::duration time) const {
    return ended_.wait_for(time) == std::future_status::ready;
  }

 private:
  std::future<void> ended_;
  std::jthread thread_;
};

}  // namespace emberscope
