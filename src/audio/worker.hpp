#pragma once

#include <chrono>
#include <future>
#include <stop_token>
#include <thread>
#include <utility>

namespace emberscope::audio {

using Clock = std::chrono::steady_clock;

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

  bool ends_within(Clock::duration time) const {
    return ended_.wait_for(time) == std::future_status::ready;
  }

 private:
  std::future<void> ended_;
  std::jthread thread_;
};

}  // namespace emberscope::audio
