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
  Supervisor(std::shared_ptr<PlaybackBuffer> playback, DeviceChoice choice)
      : playback_(std::move(playback)), choice_(std::move(choice)) {}

  void run(const std::stop_token& stop);

  /// From now on, no report is about an earlier choice.
  void ask_for(DeviceChoice choice);
  /// Reopens an input, if that changes its route.
  void set_unhurried(bool unhurried) { unhurried_ = unhurried; }
  std::shared_ptr<const DeviceReport> report() const;

 private:
  DeviceChoice await_change(const std::stop_token& stop);
  void wake();
  void publish(const DeviceChoice& choice, DeviceReport report);

  std::shared_ptr<PlaybackBuffer> playback_;
  mutable std::mutex mutex_;
  std::condition_variable_any woken_;
  std::atomic<bool> unhurried_ = false;
  bool changed_ = false;
  DeviceChoice choice_;
  std::shared_ptr<const DeviceReport> report_ = std::make_shared<DeviceReport>();
};

}  // namespace emberscope::audio
