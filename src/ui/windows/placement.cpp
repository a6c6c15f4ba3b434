#include "ui/windows/placement.hpp"

#include <array>
#include <utility>

#include "emberscope/model/settings/values.hpp"
#include "ui/windows/displays.hpp"

namespace emberscope {
namespace {

std::chrono::steady_clock::time_point shortly() {
  return std::chrono::steady_clock::now() + std::chrono::milliseconds{600};
}

Rect all_displays() {
  constexpr float kPointsAnInch = 96;
  std::vector<DisplayPlace> displays;
  for (int display = 0; display < SDL_GetNumVideoDisplays(); ++display) {
    SDL_Rect bounds{};
    SDL_GetDisplayBounds(display, &bounds);
    float pixels_an_inch = kPointsAnInch;
    if (is_video_driver("windows")) SDL_GetDisplayDPI(display, &pixels_an_inch, nullptr, nullptr);
    displays.push_back(
        {{bounds.x, bounds.y, {bounds.w, bounds.h}}, pixels_an_inch / kPointsAnInch});
  }
  return place_over(displays);
}

/// What the desktop's panels and a title bar leave of a display.
SDL_Rect room_on(int display, Size wanted) {
  constexpr int kTitleBar = 40;  // Its true height is known only once the window shows.
  SDL_Rect room{0, 0, wanted.width, wanted.height + kTitleBar};
  SDL_GetDisplayUsableBounds(display, &room);
  return {room.x, room.y, room.w, room.h - kTitleBar};
}

bool is_centred(const WindowSettings& settings) {
  return settings.x == WindowSettings::kCentred || settings.y == WindowSettings::kCentred;
}

}  // namespace

int existing_display(int display) { return display < SDL_GetNumVideoDisplays() ? display : 0; }

Rect centred_on(int display, Size size) {
  const SDL_Rect room = room_on(display, size);
  const auto centre = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(display));
  return {centre, centre, {std::min(size.width, room.w), std::min(size.height, room.h)}};
}

Rect windowed_place(const WindowSettings& settings) {
  const int display = existing_display(settings.display);
  Rect place = centred_on(display, {settings.width, settings.height});
  SDL_Rect bounds{};
  if (is_centred(settings) || SDL_GetDisplayBounds(display, &bounds) != 0) return place;
  place.left = bounds.x + std::min(settings.x, bounds.w - place.size.width);
  place.top = bounds.y + std::min(settings.y, bounds.h - place.size.height);
  return place;
}

Placement::Placement(const WindowSettings& settings) : placed_(settings), settled_at_(shortly()) {
  placed_.fullscreen = placed_.borderless = placed_.on_top = false;  // As a window is made.
  if (!is_centred(settings)) unsettled_ = windowed_place(settings);
}

Requests Placement::follow(const Window& window, const WindowSettings& settings) {
  const int display = existing_display(settings.display);
  // Stepping past the last display wraps. One that is merely unplugged stays remembered.
  const bool wraps = display != settings.display && settings.display != placed_.display;

  const bool displays_changed = std::exchange(displays_changed_, false);
  const bool spans = settings.fullscreen && settings.span && SDL_GetNumVideoDisplays() > 1;
  const bool span_changes = spans != std::exchange(spanning_, spans) || (spans && displays_changed);
  const bool leaves_display = (displays_changed || settings.display != placed_.display) &&
                              display != SDL_GetWindowDisplayIndex(window.handle());
  const bool moves =
      span_changes || leaves_display || settings.x != placed_.x || settings.y != placed_.y;
  const bool resizes = settings.width != placed_.width || settings.height != placed_.height;
  const bool frame_changes =
      settings.borderless != placed_.borderless || settings.on_top != placed_.on_top;
  if (moves || resizes || frame_changes || settings.fullscreen != placed_.fullscreen)
    put(window, settings, {.moves = moves, .resizes = resizes || moves});
  settle(window);
  placed_ = settings;
  if (wraps) return {set(kSetting.window.display, display)};
  // SDL tells of no move that it was asked for.
  const bool was_moving = drag_.is_moving();
  drag_.follow_mouse(window.handle());
  return was_moving && !drag_.is_moving() ? note_moved(window) : Requests{};
}

void Placement::put(const Window& window, const WindowSettings& settings, Needs needs) {
  if (needs.moves || !settings.fullscreen) SDL_SetWindowFullscreen(window.handle(), 0);
  dress(window, settings, spanning_);
  const Rect place = spanning_ ? all_displays() : windowed_place(settings);
  if (needs.resizes) SDL_SetWindowSize(window.handle(), place.size.width, place.size.height);
  if (needs.moves) SDL_SetWindowPosition(window.handle(), place.left, place.top);
  if (settings.fullscreen && !spanning_)
    SDL_SetWindowFullscreen(window.handle(), SDL_WINDOW_FULLSCREEN_DESKTOP);
  settings.fullscreen ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
  settled_at_ = shortly();
  const bool has_place = spanning_ || (!settings.fullscreen && !is_centred(settings));
  unsettled_ = has_place ? std::optional{place} : std::nullopt;
}

/// SDL allows for the frame only as it last heard of it, so a window is put in its place twice.
void Placement::settle(const Window& window) {
  if (!unsettled_ || Time::clock::now() < settled_at_) return;
  SDL_SetWindowPosition(window.handle(), unsettled_->left, unsettled_->top);
  unsettled_.reset();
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
  // Under Wayland only the compositor can move a window.
  const bool drags = is_video_driver("wayland") && static_cast<Placement*>(self)->draggable_;
  return part == SDL_HITTEST_DRAGGABLE && !drags ? SDL_HITTEST_NORMAL : part;
}

void Placement::grab(const SDL_MouseButtonEvent& press) {
  if (draggable_ && placed_.borderless && !placed_.fullscreen) drag_.grab(press);
}

Requests Placement::note_moved(const Window& window) {
  Requests requests;
  if (Time::clock::now() < settled_at_ || unsettled_ || placed_.fullscreen) return requests;
  const auto record = [&](int WindowSettings::*member, int actual) {
    const Setting& setting = row_of(kSetting.window.*member);
    const int value = std::get<int>(clamped_value(setting, real(actual)));
    if (std::exchange(placed_.*member, value) != value) requests.emplace_back(Set{&setting, value});
  };
  const int display = SDL_GetWindowDisplayIndex(window.handle());
  record(&WindowSettings::display, display);
  if ((SDL_GetWindowFlags(window.handle()) & SDL_WINDOW_MAXIMIZED) != 0) return requests;
  record(&WindowSettings::width, window.size().width);
  record(&WindowSettings::height, window.size().height);

  // Wayland tells no window where it is.
  if (is_video_driver("wayland")) return requests;
  SDL_Rect bounds{};
  SDL_GetDisplayBounds(display, &bounds);
  SDL_Point corner{};
  SDL_GetWindowPosition(window.handle(), &corner.x, &corner.y);
  record(&WindowSettings::x, std::max(corner.x - bounds.x, 0));
  record(&WindowSettings::y, std::max(corner.y - bounds.y, 0));
  return requests;
}

}  // namespace emberscope
