#pragma once

#include <imgui.h>

namespace emberscope {

constexpr ImU32 kAccent = IM_COL32(255, 148, 54, 255);
constexpr ImU32 kAlarm = IM_COL32(255, 110, 96, 255);
constexpr ImU32 kCool = IM_COL32(110, 205, 255, 255);
constexpr ImU32 kInk = IM_COL32(236, 230, 224, 255);
constexpr ImU32 kFaint = IM_COL32(156, 148, 144, 255);
constexpr ImU32 kWell = IM_COL32(42, 38, 40, 255);

/// Warm charcoal with one ember accent, so that the panels sit beside any palette.
void apply_theme(float scale);

/// Lengths are given in font heights, and so follow the scale.
inline float ems(float count) { return count * ImGui::GetFontSize(); }

inline ImVec2 moved(ImVec2 point, float x, float y) { return {point.x + x, point.y + y}; }

}  // namespace emberscope
