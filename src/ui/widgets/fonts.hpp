#pragma once

#include <imgui.h>

#include <span>
#include <string_view>

#include "emberscope/ui/font_data.hpp"
#include "ui/widgets/icons.hpp"

namespace emberscope {

/// Keeps Dear ImGui's atlas. All of Chinese would not fit in a texture, so it holds the letters and
/// icons that have been asked for, each from the frame after.
class Fonts {
 public:
  enum class Face { kText, kSmall, kIcons };

  /// `files` must outlive it. A letter comes from the first that has it.
  explicit Fonts(std::span<const FontData> files);

  /// Those of the current Dear ImGui context.
  static ImFont* face(Face face) { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(face)]; }

  void want(std::string_view text);
  void want(Icon icon) { want(icons_, static_cast<ImWchar>(icon)); }

  /// Between frames, with the height of text in pixels. Says whether the atlas is a new one.
  bool update(float height);

 private:
  void want(ImFontGlyphRangesBuilder& wanted, ImWchar letter);

  std::span<const FontData> files_;
  ImFontGlyphRangesBuilder letters_;
  ImFontGlyphRangesBuilder icons_;
  float height_ = 0;
  bool lacking_ = false;
  // The atlas points into these.
  ImVector<ImWchar> letter_ranges_;
  ImVector<ImWchar> icon_ranges_;
};

/// The bytes of Material Icons, which the build takes from the distribution.
std::span<const unsigned char> icon_font_file();

}  // namespace emberscope
