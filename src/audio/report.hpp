#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "audio/capture_buffer.hpp"
#include "emberscope/music/sound_status.hpp"

namespace emberscope::audio {

/// What the supervisor has arranged. Whether sound really flows is for the main thread to notice,
/// since a frozen server holds the supervisor too.
struct DeviceReport {
  std::optional<SoundState> fault;
  std::string device;
  std::shared_ptr<CaptureBuffer> capture;
  std::vector<SourceInfo> inputs;
};

}  // namespace emberscope::audio
