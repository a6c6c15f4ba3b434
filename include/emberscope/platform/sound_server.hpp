#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "emberscope/base/worker.hpp"
#include "emberscope/music/sample.hpp"
#include "emberscope/music/sound_status.hpp"

namespace emberscope::platform {

enum class ServerState { kUnknown, kAbsent, kUnresponsive, kPresent };

/// Sound that some program sends to an output.
struct OutputStream {
  std::uint32_t index = 0;  ///< The server's.
  int process = 0;
  bool heard = false;  ///< Running, not muted, and on the default output.
};

/// The sound server at one moment.
struct ServerView {
  ServerState state = ServerState::kUnknown;
  std::vector<SourceInfo> inputs;  ///< Microphones, line inputs and monitors.
  std::string default_monitor;     ///< The name of the input that hears the default output.
  std::string default_output;      ///< Its description.
  std::string recorded;            ///< The input that this process's newest stream records.
  std::vector<OutputStream> streams;
  /// The inputs that have channels with no place in the room, such as aux0. The server leaves those
  /// out of a stereo stream.
  std::vector<std::string> unplaced;
  /// As on Windows: its inputs are the outputs' loopbacks, which nothing can move to a microphone.
  /// Microphones and speakers are PortAudio's own devices.
  bool only_loopbacks = false;
};

/// One connection to PulseAudio, PipeWire or Windows' audio service, for one thread. On Linux
/// without libpulse, it finds no server.
class ServerLink {
 public:
  ServerLink();
  ~ServerLink();

  /// Waits for the server's answers, or for `stop`. Unless the server is present, the link is
  /// spent.
  ServerView query(const std::stop_token& stop);
  /// Of the last query's streams, takes those for unheard that have lately carried only silence,
  /// as a player's does that mutes itself. The first call for a stream starts listening to it.
  void meter(ServerView& view);
  /// Whether anything has changed since the last query began. Waits up to `time` for it.
  bool await_news(Clock::duration time);

 private:
  class Connection;
  std::unique_ptr<Connection> connection_;
};

using BlockTaker = std::function<void(std::span<const StereoSample>)>;

/// Records every channel of an input, mixed to stereo here, in blocks of about `block` samples.
/// Returns at `stop`, or when the server fails.
void record_channels(const std::string& input, std::size_t block, const BlockTaker& take,
                     const std::stop_token& stop);

}  // namespace emberscope::platform
