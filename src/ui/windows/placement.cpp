#include "ui/windows/placement.hpp"

#include <array>
#include <utility>

#include "emberscope/model/settings/values.hpp"

namespace emberscope {
namespace {

std::chrono::steady_clock::time_point shortly() {
  return std::chrono::steady_clock::now() + std::chrono::milliseconds{600};
}

Rect all_displays() {
  SDL_Rect all{};
  for (int display = 0; display < SDL_GetNumVideoDisplays(); ++display) {
    SDL_Rect bounds{};
    SDL_GetDisplayBounds(display, &bounds);
    SDL_UnionRect(&bounds, &all, &all);
  }
  return {all.x, all.y, {all.w, all.h}};
}

Rect centred_on(int display, const WindowSettings& settings) {
  const auto centre = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(display));
  return {centre, centre, within_display({settings.width, settings.height}, display)};
}

}  // namespace

int existing_display(int display) { return display < SDL_GetNumVideoDisplays() ? display : 0; }

Placement::Placement(const WindowSettings& settings) : placed_(settings), settled_at_(shortly()) {
  placed_.fullscreen = placed_.borderless = placed_.on_top = false;  // As a window is made.
}

void Placement::follow(const Window& window, const WindowSettings& settings, Commands& changes) {
  const int display = existing_display(settings.display);
  // Stepping past the last display wraps. One that is merely unplugged stays remembered.
  if (display != settings.display && settings.display != placed_.display) {
    changes.emplace_back(set("window.display", display));
  }
  const bool displays_changed = std::exchange(displays_changed_, false);
  const bool spans = settings.fullscreen && settings.span && SDL_GetNumVideoDisplays() > 1;
  const bool span_changes = spans != std::exchange(spanning_, spans) || (spans && displays_changed);
  const bool moves = span_changes || ((displays_changed || settings.display != placed_.display) &&
                                      display != SDL_GetWindowDisplayIndex(window.handle()));
  const bool resizes = settings.width != placed_.width || settings.height != placed_.height;
  const bool frame_changes =
      settings.borderless != placed_.borderless || settings.on_top != placed_.on_top;
  if (moves || resizes || frame_changes || settings.fullscreen != placed_.fullscreen) {
    if (moves || !settings.fullscreen) SDL_SetWindowFullscreen(window.handle(), 0);
    dress(window, settings, spans);
    const Rect place = spans ? all_displays() : centred_on(display, settings);
    if (resizes || moves) SDL_SetWindowSize(window.handle(), place.size.width, place.size.height);
    if (moves) SDL_SetWindowPosition(window.handle(), place.left, place.top);
    if (settings.fullscreen && !spans) {
      SDL_SetWindowFullscreen(window.handle(), SDL_WINDOW_FULLSCREEN_DESKTOP);
    }
    settings.fullscreen ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
    settled_at_ = shortly();
    span_is_fresh_ = spans;
  }
  // SDL allows for the frame until it hears that it has gone, so a span is put in place twice.
  if (span_is_fresh_ && Time::clock::now() > settled_at_) {
    SDL_SetWindowPosition(window.handle(), all_displays().left, all_displays().top);
    span_is_fresh_ = false;
  }
  placed_ = settings;
}

/// SDL's full screen is one display, so spanning takes a bare window above the desktop's panels.
void Placement::dress(const Window& window, const WindowSettings& settings, bool spans) {
  if (spans) SDL_RestoreWindow(window.handle());
  SDL_SetWindowBordered(window.handle(), settings.borderless || spans ? SDL_FALSE : SDL_TRUE);
  SDL_SetWindowAlwaysOnTop(window.handle(), settings.on_top || spans ? SDL_TRUE : SDL_FALSE);
  const bool by_hand = settings.borderless && !settings.fullscreen;
  SDL_SetWindowHitTest(window.handle(), by_hand ? hit_test : nullptr, this);
}

SDL_HitTestResult Placement::hit_test(SDL_Window* window, const SDL_Point* at, void* self) {
  constexpr int kEdge = 8;
  constexpr std::array<std::array<SDL_HitTestResult, 3>, 3> kParts{{
      {SDL_HITTEST_RESIZE_TOPLEFT, SDL_HITTEST_RESIZE_TOP, SDL_HITTEST_RESIZE_TOPRIGHT},
      {SDL_HITTEST_RESIZE_LEFT, SDL_HITTEST_DRAGGABLE, SDL_HITTEST_RESIZE_RIGHT},
      {SDL_HITTEST_RESIZE_BOTTOMLEFT, SDL_HITTEST_RESIZE_BOTTOM, SDL_HITTEST_RESIZE_BOTTOMRIGHT},
  }};
  Size size;
  SDL_GetWindowSize(window, &size.width, &size.height);
  const auto third = [](int place, int length) {
    return place < kEdge ? 0 : place < length - kEdge ? 1 : 2;
  };
  const SDL_HitTestResult part = kParts[third(at->y, size.height)][third(at->x, size.width)];
  const bool taken = part == SDL_HITTEST_DRAGGABLE && !static_cast<Placement*>(self)->draggable_;
  return taken ? SDL_HITTEST_NORMAL : part;
}

void Placement::note_grabbed(Commands& changes) {
  constexpr std::chrono::milliseconds kDoubleClick{400};
  const Time now = Time::clock::now();
  if (now - std::exchange(grabbed_at_, now) < kDoubleClick)
    changes.emplace_back(set("window.fullscreen", true));
}

void Placement::note_moved(const Window& window, Commands& changes) {
  grabbed_at_ = {};  // A drag is not half of a double click.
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
