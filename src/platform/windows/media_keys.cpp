// Our player takes the keyboard's media keys, whichever window is in front.

#include <array>

#include "emberscope/base/worker.hpp"
#include "emberscope/platform/players.hpp"
#include "platform/windows/windows.hpp"

namespace emberscope::platform {
namespace {

/// While it lives, they come to this thread as messages. One that another program has stays its.
class TakenMediaKeys {
 public:
  TakenMediaKeys() {
    for (const int key : kKeys) ::RegisterHotKey(nullptr, key, MOD_NOREPEAT, key);
  }
  TakenMediaKeys(const TakenMediaKeys&) = delete;
  TakenMediaKeys& operator=(const TakenMediaKeys&) = delete;
  ~TakenMediaKeys() {
    for (const int key : kKeys) ::UnregisterHotKey(nullptr, key);
  }

 private:
  static constexpr std::array kKeys{VK_MEDIA_PLAY_PAUSE, VK_MEDIA_STOP, VK_MEDIA_NEXT_TRACK,
                                    VK_MEDIA_PREV_TRACK};
};

TransportCommand command_of_key(WPARAM key, const PlayerStatus& player) {
  if (key == VK_MEDIA_NEXT_TRACK) return SkipTracks{1};
  if (key == VK_MEDIA_PREV_TRACK) return SkipTracks{-1};
  return SetPlaying{key == VK_MEDIA_PLAY_PAUSE && !player.playing};
}

}  // namespace

void offer_player(PlayerLink& link, const std::stop_token& stop) {
  std::optional<TakenMediaKeys> keys;
  while (rest(stop, std::chrono::milliseconds{50})) {
    const std::optional<PlayerStatus> player = link.status.get();
    if (!player) keys.reset();
    if (player && !keys) keys.emplace();
    for (MSG message{};
         ::PeekMessageW(&message, nullptr, WM_HOTKEY, WM_HOTKEY, PM_REMOVE) != FALSE;) {
      if (player) link.commands.post(command_of_key(message.wParam, *player));
    }
  }
}

}  // namespace emberscope::platform
