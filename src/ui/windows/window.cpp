#include "ui/windows/window.hpp"

#include <SDL_image.h>

#include "emberscope/base/error.hpp"

namespace emberscope {

Video::Video() {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_APP_NAME, "emberscope");
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
  // With no display, SDL falls back on a driver that shows nothing.
  if (SDL_Init(SDL_INIT_VIDEO) == 0 &&
      (std::string_view{SDL_GetCurrentVideoDriver()} != "offscreen" ||
       SDL_GetHint(SDL_HINT_VIDEODRIVER) != nullptr)) {
    return;
  }
  SDL_Quit();
  throw Error("there is no display to open a window on; 'emberscope render -o FILE' needs none");
}

Video::~Video() { SDL_Quit(); }

bool is_touch(const SDL_Event& event) {
  return event.type == SDL_KEYDOWN || event.type == SDL_MOUSEMOTION ||
         event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEWHEEL;
}

Window::Window(const WindowShape& shape) : vsync_(shape.vsync) {
  const auto& [left, top, size] = shape.place;
  window_.reset(
      SDL_CreateWindow(shape.title, left, top, size.width, size.height,
                       SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
  if (!window_) throw Error("no window could be opened: {}", SDL_GetError());
  SDL_SetWindowMinimumSize(handle(), 160, 90);
  // Making a renderer can replace the native window, so the window is shown only afterwards.
  rebuild_renderer();
  if (!renderer_) throw Error("the window cannot be drawn in: {}", SDL_GetError());
  const Handle<SDL_Surface, SDL_FreeSurface> icon{IMG_LoadTyped_RW(
      SDL_RWFromConstMem(shape.icon_svg.data(), static_cast<int>(shape.icon_svg.size())), SDL_TRUE,
      "SVG")};
  SDL_SetWindowIcon(handle(), icon.get());
  SDL_ShowWindow(handle());
}

bool Window::hidden() const {
  return (SDL_GetWindowFlags(handle()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

void Window::bring_forward() const {
  if (hidden()) SDL_RestoreWindow(handle());
  SDL_RaiseWindow(handle());
}

Size Window::size() const {
  Size size;
  SDL_GetWindowSize(handle(), &size.width, &size.height);
  return size;
}

Size Window::pixels() const {
  Size size;
  SDL_GetWindowSizeInPixels(handle(), &size.width, &size.height);
  return size;
}

bool Window::upload(const Snapshot& now, const Pictures& pictures) {
  const Size size = now.show.size;
  if (!texture_ || size != texture_size_) {
    texture_.reset(SDL_CreateTexture(renderer(), SDL_PIXELFORMAT_XRGB8888,
                                     SDL_TEXTUREACCESS_STREAMING, size.width, size.height));
    texture_size_ = size;
  }
  const FlameKind kind = flames()[now.settings.look.flame.mode.index].kind;
  SDL_SetTextureScaleMode(texture_.get(),
                          kind == FlameKind::kDoomPsx ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
  void* pixels = nullptr;
  int pitch = 0;
  if (SDL_LockTexture(texture_.get(), nullptr, &pixels, &pitch) != 0) return false;
  pictures.paint({static_cast<Colour*>(pixels), pitch / static_cast<int>(sizeof(Colour))});
  SDL_UnlockTexture(texture_.get());
  return true;
}

SDL_FRect Window::draw_picture(Size area) {
  const float density = real(pixels().width) / real(size().width);
  const Size own = texture_ ? texture_size_ : area;
  const float scale =
      std::min(real(area.width) / real(own.width), real(area.height) / real(own.height));
  // A field that follows the window can be a pixel off its shape, which is not worth a black bar.
  const auto fitted = [](float length, int room) {
    return length > real(room) - 4 ? real(room) : nearest(length);
  };
  const float width = fitted(scale * real(own.width), area.width);
  const float height = fitted(scale * real(own.height), area.height);
  const SDL_FRect place{nearest((real(area.width) - width) / 2),
                        nearest((real(area.height) - height) / 2), width, height};

  SDL_RenderSetScale(renderer(), density, density);
  SDL_SetRenderDrawColor(renderer(), 0, 0, 0, 255);
  SDL_RenderClear(renderer());
  SDL_RenderCopyF(renderer(), texture_.get(), nullptr, &place);
  return place;
}

void Window::rebuild_renderer() {
  texture_.reset();
  renderer_.reset();
  renderer_.reset(SDL_CreateRenderer(handle(), -1, vsync_ ? SDL_RENDERER_PRESENTVSYNC : 0));
}

}  // namespace emberscope
