#pragma once

#include <imgui.h>

namespace emberscope {

// All that differs between the releases of Dear ImGui from 1.86 to 1.92, but for their backends.

#ifdef IMGUI_HAS_TEXTURES
inline float nominal_height(const ImFont& font) { return font.LegacySize; }
inline bool has_glyph(ImFont& font, ImWchar letter) { return font.IsGlyphInFont(letter); }
inline ImVector<ImFontConfig>& font_sources() { return ImGui::GetIO().Fonts->Sources; }
#else
inline float nominal_height(const ImFont& font) { return font.FontSize; }
inline bool has_glyph(ImFont& font, ImWchar letter) {
  return font.FindGlyphNoFallback(letter) != nullptr;
}
inline ImVector<ImFontConfig>& font_sources() { return ImGui::GetIO().Fonts->ConfigData; }
#endif

inline void begin_padded_child(const char* id, ImVec2 size) {
#if IMGUI_VERSION_NUM >= 19000
  ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding);
#else
  ImGui::BeginChild(id, size, false, ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

}  // namespace emberscope
