#pragma once

#include <SDL.h>

#include <chrono>

#include "ui/screen/screen.hpp"

namespace emberscope {

class PresenceWatch {
 public:
  void note(const SDL_Event& event) {
    const Time time = Time::clock::now();
    // A window that opens or grows under a still pointer is told of motion too.
    const bool reshaped =
        event.type == SDL_WINDOWEVENT && (event.window.event == SDL_WINDOWEVENT_SHOWN ||
                                          event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED);
    if (reshaped) settled_at_ = time + kSettling;
    const bool used_mouse = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEWHEEL ||
                            (event.type == SDL_MOUSEMOTION && time > settled_at_);
    if (used_mouse) mouse_until_ = time + kMemory;
    if (event.type == SDL_KEYDOWN) keys_until_ = time + kMemory;
  }

  Presence now() const {
    const Time time = Time::clock::now();
    if (time < mouse_until_) return Presence::kMouse;
    return time < keys_until_ ? Presence::kKeys : Presence::kAway;
  }

 private:
  using Time = std::chrono::steady_clock::time_point;
  static constexpr std::chrono::milliseconds kMemory{2500};
  static constexpr std::chrono::milliseconds kSettling{700};

  Time settled_at_;
  Time mouse_until_;
  Time keys_until_;
};

}  // namespace emberscope
