#pragma once

#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "emberscope/base/sound_status.hpp"
#include "emberscope/base/worker.hpp"

namespace emberscope::platform {

enum class ServerState { kUnknown, kAbsent, kUnresponsive, kPresent };

/// The sound server at one moment.
struct ServerView {
  ServerState state = ServerState::kUnknown;
  std::vector<SourceInfo> inputs;  ///< Microphones, line inputs and monitors.
  std::string default_monitor;     ///< The name of the input that hears the default output.
  std::string default_output;      ///< Its description.
  std::string recorded;            ///< The input that this process's newest stream records.
};

/// One connection to PulseAudio or PipeWire, for one thread. Without libpulse, it finds no server.
class ServerLink {
 public:
  ServerLink();
  ~ServerLink();

  /// Waits for the server's answers, or for `stop`. Unless the server is present, the link is
  /// spent.
  ServerView query(const std::stop_token& stop);
  /// Whether anything has changed since the last query began. Waits up to `time` for it.
  bool await_news(Clock::duration time);

 private:
  class Connection;
  std::unique_ptr<Connection> connection_;
};

}  // namespace emberscope::platform
