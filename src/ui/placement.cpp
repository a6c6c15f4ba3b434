#include "ui/placement.hpp"

#include <utility>

#include "emberscope/engine/values.hpp"

namespace emberscope {
namespace {

std::chrono::steady_clock::time_point shortly() {
  return std::chrono::steady_clock::now() + std::chrono::milliseconds{600};
}

}  // namespace

int existing_display(int display) { return display < SDL_GetNumVideoDisplays() ? display : 0; }

Placement::Placement(const WindowSettings& settings) : placed_(settings), settled_at_(shortly()) {
  placed_.fullscreen = false;
}

void Placement::follow(const Window& window, const WindowSettings& settings, Commands& changes) {
  const int display = existing_display(settings.display);
  // Stepping past the last display wraps. One that is merely unplugged stays remembered.
  if (display != settings.display && settings.display != placed_.display) {
    changes.emplace_back(set("window.display", display));
  }
  const bool moves =
      (std::exchange(displays_changed_, false) || settings.display != placed_.display) &&
      display != SDL_GetWindowDisplayIndex(window.handle());
  const bool resizes = settings.width != placed_.width || settings.height != placed_.height;
  if (moves || resizes || settings.fullscreen != placed_.fullscreen) {
    if (moves || !settings.fullscreen) SDL_SetWindowFullscreen(window.handle(), 0);
    const Size size = within_display({settings.width, settings.height}, display);
    if (resizes || moves) SDL_SetWindowSize(window.handle(), size.width, size.height);
    const auto centre = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(display));
    if (moves) SDL_SetWindowPosition(window.handle(), centre, centre);
    if (settings.fullscreen) {
      SDL_SetWindowFullscreen(window.handle(), SDL_WINDOW_FULLSCREEN_DESKTOP);
      SDL_DisableScreenSaver();
    } else {
      SDL_EnableScreenSaver();
    }
    settled_at_ = shortly();
  }
  placed_ = settings;
}

void Placement::note_moved(const Window& window, Commands& changes) {
  if (std::chrono::steady_clock::now() < settled_at_ || placed_.fullscreen) return;
  const auto record = [&](std::string_view key, int& placed, int actual) {
    const Setting& setting = find_setting(key);
    const Value value = clamped_value(setting, real(actual));
    if (std::get<int>(value) != placed) changes.emplace_back(Set{&setting, value});
    placed = std::get<int>(value);
  };
  record("window.display", placed_.display, SDL_GetWindowDisplayIndex(window.handle()));
  if ((SDL_GetWindowFlags(window.handle()) & SDL_WINDOW_MAXIMIZED) != 0) return;
  record("window.width", placed_.width, window.size().width);
  record("window.height", placed_.height, window.size().height);
}

}  // namespace emberscope
