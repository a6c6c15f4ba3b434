#include "ui/widgets/theme.hpp"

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
  style.FrameRounding = style.GrabRounding = 5;
  style.ScaleAllSizes(scale);

  const auto paint = [&](ImU32 colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImColor{colour};
  };
  paint(kInk, {ImGuiCol_Text});
  paint(kFaint, {ImGuiCol_TextDisabled});
  paint(IM_COL32(22, 20, 22, 255), {ImGuiCol_WindowBg});
  paint(IM_COL32(32, 29, 31, 255), {ImGuiCol_PopupBg});
  paint(IM_COL32(0, 0, 0, 0), {ImGuiCol_ScrollbarBg});
  paint(kWell, {ImGuiCol_FrameBg, ImGuiCol_Button});
  paint(kRaised, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
                  ImGuiCol_Separator, ImGuiCol_Border, ImGuiCol_ScrollbarGrab});
  paint(kGlint, {ImGuiCol_HeaderHovered});
  paint(kChosen,
        {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
  paint(kAccent,
        {ImGuiCol_CheckMark, ImGuiCol_DragDropTarget, ImGuiCol_PlotLines, ImGuiCol_PlotHistogram});
  ImGui::GetStyle() = style;
}

}  // namespace emberscope
