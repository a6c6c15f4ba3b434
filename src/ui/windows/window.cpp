#include "ui/windows/window.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <array>

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"

namespace emberscope {
namespace {

/// For the current OpenGL context.
bool is_opengl_on_processor() {
  constexpr unsigned kRendererName = 0x1F01;
  using GetString = const char* (*)(unsigned);
  const auto get = reinterpret_cast<GetString>(SDL_GL_GetProcAddress("glGetString"));
  const char* said = get != nullptr ? get(kRendererName) : nullptr;
  const std::string name = lower_case(said != nullptr ? said : "");
  return std::ranges::any_of(
      std::array{"llvmpipe", "softpipe", "swrast", "software"},
      [&](const char* part) { return name.find(part) != std::string::npos; });
}

bool has_fast_opengl() {
  const Handle<SDL_Window, SDL_DestroyWindow> window{
      SDL_CreateWindow("", 0, 0, 16, 16, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN)};
  const Handle<void, SDL_GL_DeleteContext> context{window ? SDL_GL_CreateContext(window.get())
                                                          : nullptr};
  return context && !is_opengl_on_processor();
}

/// SDL's own software renderer takes a third of the time of an OpenGL that has no graphics card.
/// Under Wayland it would draw through that same OpenGL.
void choose_renderer(const DesktopFacts& desktop) {
  if (!is_video_driver("x11") || SDL_GetHint(SDL_HINT_RENDER_DRIVER) != nullptr) return;
  if (desktop.may_have_graphics_card && has_fast_opengl()) return;
  SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
  SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
}

}  // namespace

bool is_video_driver(std::string_view name) { return SDL_GetCurrentVideoDriver() == name; }

Video::Video(const DesktopFacts& desktop) {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_APP_NAME, "emberscope");
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
  SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
  // With no display, SDL falls back on a driver that shows nothing.
  if (SDL_Init(SDL_INIT_VIDEO) == 0 &&
      (!is_video_driver("offscreen") || SDL_GetHint(SDL_HINT_VIDEODRIVER) != nullptr)) {
    choose_renderer(desktop);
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

Window::Window(const WindowShape& shape) {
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
  if (width < real(size().width) || height < real(size().height)) SDL_RenderClear(renderer());
  SDL_RenderCopyF(renderer(), texture_.get(), nullptr, &place);
  return place;
}

void Window::rebuild_renderer() {
  texture_.reset();
  renderer_.reset();
  renderer_.reset(SDL_CreateRenderer(handle(), -1, 0));
  waits_ = false;
}

RefreshWait Window::present(bool waits) {
  SDL_RendererInfo renderer_info{};
  SDL_GetRendererInfo(renderer(), &renderer_info);
  // The software renderer would only sleep, by a clock of its own.
  waits &= (renderer_info.flags & SDL_RENDERER_SOFTWARE) == 0;
  SDL_RenderFlush(renderer());
  if (!waits && std::exchange(waits_, false)) SDL_RenderSetVSync(renderer(), 0);
  const auto start = std::chrono::steady_clock::now();
  SDL_RenderPresent(renderer());
  const auto waited = std::chrono::steady_clock::now() - start;
  if (!waits) return {};
  // Only now, as Direct3D loses the frame over it.
  if (!std::exchange(waits_, true)) SDL_RenderSetVSync(renderer(), 1);
  SDL_DisplayMode mode{};
  SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(handle()), &mode);
  return {waited, mode.refresh_rate};
}

}  // namespace emberscope
