#include "ui/theme.hpp"

#include <initializer_list>

namespace emberscope {

void apply_theme(float scale) {
  ImGuiStyle style;
  style.WindowPadding = {14, 12};
  style.FramePadding = {8, 4};
  style.ItemSpacing = {8, 6};
  style.ScrollbarSize = 10;
  style.WindowBorderSize = 0;
  style.WindowRounding = style.PopupRounding = 8;
  style.FrameRounding = style.GrabRounding = style.TabRounding = 4;
  style.ScaleAllSizes(scale);

  const auto paint = [&](ImU32 colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImColor{colour};
  };
  paint(kInk, {ImGuiCol_Text});
  paint(kFaint, {ImGuiCol_TextDisabled});
  paint(IM_COL32(20, 18, 20, 244), {ImGuiCol_WindowBg});
  paint(IM_COL32(28, 25, 27, 255), {ImGuiCol_PopupBg});
  paint(IM_COL32(0, 0, 0, 0), {ImGuiCol_ScrollbarBg, ImGuiCol_Tab});
  paint(kWell, {ImGuiCol_FrameBg});
  paint(IM_COL32(62, 55, 56, 255),
        {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_Button, ImGuiCol_Separator,
         ImGuiCol_Border, ImGuiCol_ScrollbarGrab});
  paint(IM_COL32(104, 66, 42, 255),
        {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered});
  paint(IM_COL32(150, 74, 26, 255), {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive,
                                     ImGuiCol_TabActive, ImGuiCol_TextSelectedBg});
  paint(IM_COL32(196, 98, 32, 255), {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
  paint(kAccent, {ImGuiCol_CheckMark, ImGuiCol_PlotLines, ImGuiCol_PlotHistogram});
  ImGui::GetStyle() = style;
}

}  // namespace emberscope
