#pragma once

#include <map>
#include <optional>

#include "ui/widgets/fonts.hpp"
#include "ui/widgets/imgui_versions.hpp"
#include "ui/windows/window.hpp"

namespace emberscope {

/// Dear ImGui, attached to one window. Only one can exist at a time.
class Gui {
 public:
  /// Both must outlive it.
  Gui(const Window& window, std::span<const FontData> fonts);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  void handle(const SDL_Event& event);
  void begin_frame();
  void end_frame();

  ImTextureID texture(const std::shared_ptr<const Picture>& picture);

 private:
  const Window& window_;
  Handle<ImGuiContext, ImGui::DestroyContext> context_{ImGui::CreateContext()};
  Fonts fonts_;
  MouseFeed mouse_;
  float scale_ = 0;
  std::map<std::shared_ptr<const Picture>, TextureHandle> textures_;
};

/// Whether a menu or a list is open, and closing the topmost.
bool has_popup();
void close_popup();

}  // namespace emberscope
