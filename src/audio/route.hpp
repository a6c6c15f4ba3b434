#pragma once

#include <optional>
#include <string>
#include <vector>

#include "emberscope/platform/sound_server.hpp"

namespace emberscope::audio {

/// The source to listen to. Without one, the speakers are wanted.
using DeviceChoice = std::optional<std::string>;

/// The way to a device.
struct Route {
  enum class Via { kServer, kLoopback, kDirect };

  Via via;
  std::optional<std::string> input;  ///< Its exact name. Without one, the default output.
  /// Captures in large blocks. Waking for each small one is most of what a resting show costs.
  bool unhurried = false;
  /// Has channels that would not reach PortAudio, which asks the server for left and right.
  bool unplaced = false;

  /// In samples. Fewer would save about 3 ms, but the server runs a monitored output at this pace.
  std::size_t block() const { return unhurried ? 2048 : 256; }

  bool operator==(const Route&) const = default;
};

/// Everything that is known about where sound could come from, or go.
struct KnownDevices {
  platform::ServerView server;
  /// A server that has gone will be back, and would find its sound card taken if we went direct.
  bool server_seen = false;
  /// PortAudio's own list, once it has been read.
  std::optional<std::vector<SourceInfo>> direct_inputs;

  bool serverless() const { return server.state == platform::ServerState::kAbsent && !server_seen; }
  /// Whether microphones and speakers are reached as PortAudio's own devices.
  bool goes_direct() const { return serverless() || server.only_loopbacks; }
  /// All that can be listened to.
  std::vector<SourceInfo> inputs() const;
};

/// A route, or a fault, or neither while it is too early to say.
struct Plan {
  std::optional<Route> route;
  std::optional<SoundState> fault;
  std::string device;
};

/// Never chooses an input other than the one requested.
Plan plan_for(const DeviceChoice& choice, const KnownDevices& known);

}  // namespace emberscope::audio
