#pragma once

#include <memory>
#include <vector>

#include "audio/capture_buffer.hpp"
#include "audio/playback_buffer.hpp"
#include "audio/route.hpp"

// Any call here can block for a minute, so none is for the main thread.
namespace emberscope::audio {

/// Keeps PortAudio initialised. Its device list dates from the oldest of these that is alive.
class PortAudio {
 public:
  PortAudio();
  ~PortAudio();
  PortAudio(const PortAudio&) = delete;
  PortAudio& operator=(const PortAudio&) = delete;

  std::vector<SourceInfo> inputs() const;

 private:
  bool initialised_;
};

/// A running stream. The constructors throw an Error if the device does not open.
class DeviceStream {
 public:
  DeviceStream(const Route& route, std::shared_ptr<CaptureBuffer> capture);
  DeviceStream(const Route& route, std::shared_ptr<PlaybackBuffer> playback);
  ~DeviceStream();
  DeviceStream(const DeviceStream&) = delete;
  DeviceStream& operator=(const DeviceStream&) = delete;

  /// False once the stream has died or long been silent; a stalled one still claims to be active.
  bool alive() const;

 private:
  class Running;

  std::unique_ptr<Running> running_;
};

}  // namespace emberscope::audio
