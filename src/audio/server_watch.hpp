#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <string>

#include "audio/capture_buffer.hpp"
#include "emberscope/platform/sound_server.hpp"

namespace emberscope::audio {

/// Follows the sound server through its changes and restarts, and confirms the capture stream.
/// It has a thread of its own, so that it keeps guard while PortAudio holds the supervisor.
class ServerWatch {
 public:
  struct GuardedStream {
    std::shared_ptr<CaptureBuffer> capture;
    std::string input;
    bool unhurried = false;
  };

  /// Watches until `stop`, which must come before destruction. `on_change` runs on its thread.
  ServerWatch(const std::stop_token& stop, std::function<void()> on_change);

  platform::ServerView view() const;
  /// Confirms `capture` while this process's stream records `input`; discards it if that strays.
  void guard(GuardedStream stream);

 private:
  void run(const std::stop_token& stop);
  void follow(platform::ServerLink& link, const std::stop_token& stop);
  GuardedStream guarded() const;
  void publish(const platform::ServerView& view);

  std::function<void()> on_change_;
  mutable std::mutex mutex_;
  platform::ServerView view_;
  GuardedStream guarded_;
  std::jthread thread_;
};

}  // namespace emberscope::audio
