#include <array>

#include "ui/panels/panels.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace emberscope {
namespace {

struct TabPage {
  const char* title;
  Icon icon;
  void (*draw)(const Panel&, PanelState&);
};

/// In the order of `Tab`.
constexpr std::array kPages{
    TabPage{"Music", Icon::kNote, music_panel},    TabPage{"Scenes", Icon::kScenes, scenes_panel},
    TabPage{"Look", Icon::kFlame, look_panel},     TabPage{"Colour", Icon::kPalette, colour_panel},
    TabPage{"Party", Icon::kParty, party_panel},   TabPage{"Words", Icon::kWords, words_panel},
    TabPage{"Photos", Icon::kImage, photos_panel}, TabPage{"Video", Icon::kVideo, video_panel},
    TabPage{"Setup", Icon::kSetup, setup_panel},   TabPage{"Lab", Icon::kLab, lab_panel}};

bool tab_button(const TabPage& page, const Box& box, bool chosen) {
  ImGui::SetCursorScreenPos(box.corner);
  const bool clicked = ImGui::InvisibleButton(page.title, box.size);
  const ImU32 colour = chosen ? kAccent : ImGui::IsItemHovered() ? kInk : kFaint;
  draw_icon(page.icon, {box.at(0, 0.1F), {box.size.x, box.size.y / 2}}, colour);
  draw_text(page.title, {box.at(0, 0.56F), {box.size.x, box.size.y / 3}}, colour, 0.5F,
            Fonts::Face::kSmall);
  if (chosen) fill_box({moved(box.at(0, 1), 0, -ems(0.12F)), {box.size.x, ems(0.12F)}}, kAccent, 0);
  return clicked;
}

void tab_strip(const Panel& panel, Tab& tab, const Box& strip) {
  const float close_side = panel.settings.window.desk ? 0 : ems(1.4F);
  const auto width_of = [](const TabPage& page) { return text_width(page.title) + ems(0.2F); };
  float all = 0;
  for (const TabPage& page : kPages) all += width_of(page);
  const float scale = (strip.size.x - close_side - ems(0.3F)) / all;
  Box box{moved(strip.corner, ems(0.15F), 0), {0, strip.size.y}};
  fill_box({moved(strip.at(0, 1), 0, -1), {strip.size.x, 1}}, kWell, 0);
  for (std::size_t i = 0; i < kPages.size(); ++i) {
    box = {box.at(1, 0), {scale * width_of(kPages[i]), strip.size.y}};
    if (tab_button(kPages[i], box, tab == Tab(i))) tab = Tab(i);
  }
  if (panel.settings.window.desk) return;
  ImGui::SetCursorScreenPos(moved(strip.at(1, 0.5F), -close_side - ems(0.15F), -close_side / 2));
  bind_to(panel, icon_button("close", Icon::kClose, close_side, kFaint),
          toggle(kSetting.window.panels), "Close");
}

/// A `height` of 0 or less is what is left, less so much.
template <typename Draw>
void draw_part(const char* id, float height, Draw draw) {
  begin_padded_child(id, {0, height});
  ImGui::PushTextWrapPos();
  draw();
  ImGui::PopTextWrapPos();
  ImGui::EndChild();
}

}  // namespace

float sidebar_width() { return std::floor(std::min(ems(26.5F), ImGui::GetIO().DisplaySize.x)); }

void draw_sidebar(const Panel& panel, PanelState& state, float height) {
  const ImVec2 screen{ImGui::GetIO().DisplaySize.x, height};
  const Box strip{{screen.x - sidebar_width(), 0}, {sidebar_width(), nearest(ems(3.2F))}};
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  begin_fixed("sidebar", {strip.corner, {strip.size.x, screen.y}},
              ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar(2);
  tab_strip(panel, state.tab, strip);

  const TabPage& page = kPages[static_cast<std::size_t>(state.tab)];
  ImGui::SetCursorScreenPos(strip.at(0, 1));
  if (!edits_scene(state.tab)) state.variations.reset();
  draw_part(page.title, edits_scene(state.tab) ? -scene_footer_height(state) : 0, [&] {
    if (!state.variations) return page.draw(panel, state);
    if (!state.variations->draw(panel)) state.variations.reset();
  });
  if (edits_scene(state.tab)) {
    ImGui::SetCursorScreenPos({strip.corner.x, screen.y - scene_footer_height(state)});
    fill_box({ImGui::GetCursorScreenPos(), {strip.size.x, 1}}, kWell, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding,
                        {ImGui::GetStyle().WindowPadding.x, ems(0.4F)});
    draw_part("footer", 0, [&] { scene_footer(panel, state); });
    ImGui::PopStyleVar();
  }
  ImGui::End();
}

}  // namespace emberscope
