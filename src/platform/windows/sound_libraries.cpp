// Windows has no sound server under PortAudio.

#include "emberscope/platform/sound_libraries.hpp"

namespace emberscope::platform {

void prepare_sound_libraries() {}

std::vector<std::shared_ptr<PaAlsaStreamInfo>> server_stream_infos(
    const std::optional<std::string>& /*input*/) {
  return {};
}

}  // namespace emberscope::platform
