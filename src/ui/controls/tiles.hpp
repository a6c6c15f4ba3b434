#pragma once

#include "ui/controls/panel.hpp"

namespace emberscope {

/// Lays out tiles in rows, across what is left of the panel.
class TileGrid {
 public:
  explicit TileGrid(int columns = 3) : columns_(columns), width_(share_of_line(columns)) {}

  /// Moves the cursor to the next tile's corner, and gives the box of its picture.
  Box next_picture() {
    if (count_++ % columns_ != 0) ImGui::SameLine();
    return {ImGui::GetCursorScreenPos(), {width_, nearest(width_ * 9 / 16)}};
  }

 private:
  int columns_;

  float width_;
  int count_ = 0;
};

/// With the name under the picture.
inline ImVec2 tile_size(const Box& picture) { return moved(picture.size, 0, ems(1.2F)); }

/// Paints the name and, if the tile is in sight, any picture that `thumbnail()` gives.
template <typename Thumbnail>
void draw_tile(Thumbnail thumbnail, std::string_view name, const Box& picture, ImU32 ink,
               bool darkened = false) {
  fill_box(picture, kWell, 0);
  if (const PictureRef shown = ImGui::IsRectVisible(tile_size(picture)) ? thumbnail() : nullptr) {
    const ImU32 tint = darkened ? IM_COL32(70, 70, 70, 255) : IM_COL32_WHITE;
    ImGui::GetWindowDrawList()->AddImage(Gui::current().texture(shown), picture.corner,
                                         picture.end(), {0, 0}, {1, 1}, tint);
  }
  draw_text(name, {picture.at(0, 1), {picture.size.x, ems(1.2F)}}, ink, 0, Fonts::Face::kSmall);
}

/// The same for a scene, which may be null.
inline void draw_tile(const Panel& panel, const SceneRef& scene, std::string_view name,
                      const Box& picture, ImU32 ink, bool darkened = false) {
  draw_tile([&] { return scene ? panel.pictures.thumbnail(scene) : nullptr; }, name, picture, ink,
            darkened);
}

}  // namespace emberscope
