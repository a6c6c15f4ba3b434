#pragma once

#include <imgui.h>

namespace emberscope {

constexpr ImU32 kAccent = IM_COL32(255, 148, 54, 255);
constexpr ImU32 kAlarm = IM_COL32(255, 110, 96, 255);
constexpr ImU32 kCool = IM_COL32(110, 205, 255, 255);
constexpr ImU32 kInk = IM_COL32(236, 230, 224, 255);
constexpr ImU32 kFaint = IM_COL32(156, 148, 144, 255);
constexpr ImU32 kWell = IM_COL32(42, 38, 40, 255);
constexpr ImU32 kRaised = IM_COL32(66, 59, 60, 255);
constexpr ImU32 kChosen = IM_COL32(112, 58, 24, 255);
constexpr ImU32 kGlint = IM_COL32(255, 255, 255, 26);  ///< Over what the mouse is on.

inline ImU32 dimmed(ImU32 colour) { return (colour & ~IM_COL32_A_MASK) | IM_COL32(0, 0, 0, 100); }

/// Warm charcoal with one ember accent, so that the panels sit beside any palette.
void apply_theme(float scale);

/// Lengths are given in font heights, and so follow the scale.
inline float ems(float count) { return count * ImGui::GetFontSize(); }

/// A box on the screen.
struct Box {
  ImVec2 corner;
  ImVec2 size;

  ImVec2 end() const { return {corner.x + size.x, corner.y + size.y}; }
  /// So many shares across and down it.
  ImVec2 at(float x, float y) const { return {corner.x + x * size.x, corner.y + y * size.y}; }
};

inline Box last_item() { return {ImGui::GetItemRectMin(), ImGui::GetItemRectSize()}; }

inline ImVec2 moved(ImVec2 point, float x, float y) { return {point.x + x, point.y + y}; }

}  // namespace emberscope
