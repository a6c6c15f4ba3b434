#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace emberscope {

constexpr std::string_view kSystemSource = "system";
constexpr std::string_view kDemoSource = "demo";
/// The value of audio.source while the user's own files are playing.
constexpr std::string_view kTracksSource = "files";

/// Something that `--source` accepts.
struct SourceInfo {
  std::string name;
  std::string description;
};

enum class SoundState {
  kStarting,
  kListening,
  kPlaying,
  kPaused,
  kNoServer,    ///< There is nothing to listen to, so the show runs on the demo music, unheard.
  kSourceGone,  ///< The chosen input does not exist at present.
  kStalled,     ///< The server or the device has stopped delivering.
  kNoOutput,    ///< Tracks run on, unheard, for want of a working output.
};

/// What the sound side is doing, for the screen to say.
struct SoundStatus {
  SoundState state = SoundState::kStarting;
  std::string device;               ///< What is listened to, or the title being played.
  std::vector<SourceInfo> sources;  ///< "system", "demo", then the inputs that exist now.
};

}  // namespace emberscope
