#pragma once

#include <map>

#include "emberscope/ui/interface.hpp"
#include "ui/imgui_versions.hpp"
#include "ui/window.hpp"

namespace emberscope {

/// Dear ImGui, attached to one window. Only one can exist at a time.
class Gui {
 public:
  Gui(const Window& window, Appearance appearance);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  void begin_frame();
  void end_frame();

  ImTextureID texture(const std::shared_ptr<const Picture>& picture);

 private:
  void rescale(float scale, float density);

  const Window& window_;
  Appearance appearance_;
  float scale_ = 0;
  float density_ = 0;
  std::map<std::shared_ptr<const Picture>, TextureHandle> textures_;
};

}  // namespace emberscope
