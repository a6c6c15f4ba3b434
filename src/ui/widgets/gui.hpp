#pragma once

#include <imgui.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "emberscope/base/handle.hpp"
#include "emberscope/stages/colour.hpp"
#include "ui/widgets/fonts.hpp"
#include "ui/widgets/theme.hpp"

namespace emberscope {

/// Dear ImGui with our theme and fonts. It needs no window. Only one can exist at a time.
class Gui {
 public:
  using Textures = std::function<ImTextureID(const std::shared_ptr<const Picture>&)>;

  /// Words that were drawn, or the name of a widget that has none.
  struct Label {
    std::string text;
    Box box;
    bool in_sight;
  };

  /// `fonts` must outlive it.
  Gui(std::span<const FontData> fonts, Textures textures);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;

  static Gui& current() { return *static_cast<Gui*>(ImGui::GetIO().UserData); }

  /// Before each frame. `density` is pixels to a unit of `size`. Says whether the atlas is new.
  bool prepare(Size size, float density);

  Fonts& fonts() { return fonts_; }
  ImTextureID texture(const std::shared_ptr<const Picture>& picture) { return textures_(picture); }

  /// From now on each frame's labels are kept, in the order of drawing, so that widgets can be
  /// found by them.
  void keep_labels() { labels_.emplace(); }
  void note_label(std::string_view text, const Box& box);
  const std::vector<Label>& labels() const { return *labels_; }

 private:
  Handle<ImGuiContext, ImGui::DestroyContext> context_{ImGui::CreateContext()};
  Fonts fonts_;
  Textures textures_;
  float scale_ = 0;
  std::optional<std::vector<Label>> labels_;
};

/// Whether a menu or a list is open, and closing the topmost.
bool has_popup();
void close_popup();

}  // namespace emberscope
