#pragma once

#include <memory>
#include <optional>
#include <string>

// What lies under PortAudio.

namespace emberscope::platform {

/// Stops ALSA, JACK, PortAudio and libpulse from printing. It changes the environment and
/// `stderr`, so a program calls it before it starts any thread. Later calls do nothing.
void silence_sound_libraries();

/// The `hostApiSpecificStreamInfo` with which PortAudio opens the sound server's input of this
/// name or, without a name, its default output.
std::shared_ptr<void> server_stream_info(const std::optional<std::string>& input);

}  // namespace emberscope::platform
