#pragma once

#include <atomic>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <stop_token>

#include "audio/playback_buffer.hpp"
#include "audio/report.hpp"
#include "audio/route.hpp"

namespace emberscope::audio {

/// Keeps the right device open. `run` is the supervisor thread, and the other members are for the
/// main thread. No device is touched under the lock.
class Supervisor {
 public:
  Supervisor(std::shared_ptr<PlaybackBuffer> playback, Request request)
      : playback_(std::move(playback)), request_(std::move(request)) {}

  void run(const std::stop_token& stop);

  /// From now on, no report is about an earlier request.
  void ask_for(Request request);
  /// Reopens an input, if that changes its route.
  void set_unhurried(bool unhurried) { unhurried_ = unhurried; }
  std::shared_ptr<const DeviceReport> report() const;

 private:
  Request await_change(const std::stop_token& stop);
  void wake();
  void publish(const Request& request, DeviceReport report);

  std::shared_ptr<PlaybackBuffer> playback_;
  mutable std::mutex mutex_;
  std::condition_variable_any woken_;
  std::atomic<bool> unhurried_ = false;
  bool changed_ = false;
  Request request_;
  std::shared_ptr<const DeviceReport> report_ = std::make_shared<DeviceReport>();
};

}  // namespace emberscope::audio
