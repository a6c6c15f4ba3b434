#pragma once

#include <map>
#include <memory>

#include "ui/widgets/gui.hpp"
#include "ui/windows/imgui_backends.hpp"
#include "ui/windows/window.hpp"

namespace emberscope {

/// A Gui that takes one window's events, and draws in it.
class WindowGui {
 public:
  /// Both must outlive it.
  WindowGui(const Window& window, std::span<const FontData> fonts);
  WindowGui(const WindowGui&) = delete;
  WindowGui& operator=(const WindowGui&) = delete;
  ~WindowGui();

  void handle(const SDL_Event& event);
  void begin_frame();
  void end_frame();

 private:
  ImTextureID texture(const std::shared_ptr<const Picture>& picture);

  const Window& window_;
  Gui gui_;
  MouseFeed mouse_;
  std::map<std::shared_ptr<const Picture>, TextureHandle> textures_;
};

}  // namespace emberscope
