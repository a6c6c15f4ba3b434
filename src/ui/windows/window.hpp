#pragma once

#include <SDL.h>

#include <string_view>

#include "emberscope/base/handle.hpp"
#include "emberscope/ui/windows/interface.hpp"

namespace emberscope {

using TextureHandle = Handle<SDL_Texture, SDL_DestroyTexture>;

/// SDL's video system, for as long as this lives.
class Video {
 public:
  /// Throws an Error if there is no display.
  explicit Video(const DesktopFacts& desktop);
  Video(const Video&) = delete;
  Video& operator=(const Video&) = delete;
  ~Video();
};

/// Like "x11", "wayland" or "windows".
bool is_video_driver(std::string_view name);

/// Whether it comes from a hand: on the keyboard, the mouse or a touch screen.
bool is_touch(const SDL_Event& event);

struct WindowShape {
  const char* title;
  Rect place;
  std::string_view icon_svg;
};

/// A window that can show the show's picture.
class Window {
 public:
  explicit Window(const WindowShape& shape);

  SDL_Window* handle() const { return window_.get(); }
  SDL_Renderer* renderer() const { return renderer_.get(); }
  Uint32 id() const { return SDL_GetWindowID(handle()); }
  bool hidden() const;
  bool on_top() const { return (SDL_GetWindowFlags(handle()) & SDL_WINDOW_ALWAYS_ON_TOP) != 0; }
  /// Also if it is minimised.
  void bring_forward() const;
  /// In the units of the mouse, and in pixels. They differ on some HiDPI desktops.
  Size size() const;
  Size pixels() const;

  /// Colours the picture straight into the texture. Says false if the render device is lost.
  bool upload(const Snapshot& now, const Pictures& pictures);
  /// Starts a frame with the picture as large as fits in `area`, and says where that is.
  SDL_FRect draw_picture(Size area);
  /// Ends the frame. `waits` is for the display's next refresh.
  RefreshWait present(bool waits);
  /// Frees every texture of the renderer, so any other owner must have let go first.
  void rebuild_renderer();

 private:
  Handle<SDL_Window, SDL_DestroyWindow> window_;
  bool waits_ = false;
  Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
  TextureHandle texture_;
  Size texture_size_;
};

}  // namespace emberscope
