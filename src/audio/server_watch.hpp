#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <string>

#include "audio/intake.hpp"
#include "audio/server_link.hpp"

namespace emberscope::audio {

/// Follows the sound server through its changes and restarts, and vouches for the capture stream.
/// It has a thread of its own, so that it keeps guard while PortAudio holds the supervisor.
class ServerWatch {
 public:
  /// Watches until `stop`, which must come before destruction. `on_change` runs on its thread.
  ServerWatch(const std::stop_token& stop, std::function<void()> on_change);

  ServerView view() const;
  /// Vouches for `intake` while this process's stream records `input`; condemns it if that strays.
  void guard(std::shared_ptr<Intake> intake, std::string input);

 private:
  struct Ward {
    std::shared_ptr<Intake> intake;
    std::string input;
  };

  void run(const std::stop_token& stop);
  void follow(ServerLink& link, const std::stop_token& stop);
  Ward ward() const;
  void publish(const ServerView& view);

  std::function<void()> on_change_;
  mutable std::mutex mutex_;
  std::condition_variable_any never_notified_;  ///< Makes a sleep that `stop` can end.
  ServerView view_;
  Ward ward_;
  std::jthread thread_;
};

}  // namespace emberscope::audio
