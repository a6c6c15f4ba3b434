#include <fmt/format.h>

#include "ui/panels/panels.hpp"

namespace emberscope {
namespace {

void rating_buttons(const Panel& panel, const Scene& scene, Rating rating, bool hovered,
                    ImVec2 corner) {
  const auto button = [&](const char* label, Rating own, ImU32 colour, float x, const char* help) {
    if (!hovered && rating != own) return;
    ImGui::SetCursorScreenPos(moved(corner, x, ems(0.2F)));
    ImGui::PushStyleColor(ImGuiCol_Text, rating == own ? colour : kInk);
    if (ImGui::SmallButton(label))
      panel.send(Rate{scene.name, rating == own ? Rating::kPlain : own});
    ImGui::PopStyleColor();
    tooltip(help);
  };
  button("★", Rating::kStarred, kAccent, ems(0.2F), "Star: the director shows it more often");
  button("×", Rating::kBanned, kAlarm, ems(2.2F), "Ban: the director never shows it");
}

void scene_tile(const Panel& panel, const SceneRef& scene, float width) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 far = moved(corner, width, width * 9 / 16);
  const ImVec2 size{width, far.y - corner.y + ems(1.2F)};
  const Rating rating = rating_of(panel.engine.scenes().ratings(), scene->name);
  const bool showing = scene->name == panel.engine.scene().name;

  ImGui::PushID(scene.get());
  ImGui::BeginGroup();
  const bool hovered = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
                       ImGui::IsMouseHoveringRect(corner, far);
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(corner, far, IM_COL32_BLACK);
  if (const auto picture = ImGui::IsRectVisible(size) ? panel.view.thumbnail(scene) : nullptr) {
    const ImU32 tint = rating == Rating::kBanned ? IM_COL32(70, 70, 70, 255) : IM_COL32_WHITE;
    draw.AddImage(panel.gui.texture(picture), corner, far, {0, 0}, {1, 1}, tint);
  }
  draw.AddRect(corner, far, showing ? kAccent : kWell, 0, 0, showing ? ems(0.15F) : 1);
  draw.PushClipRect(corner, moved(corner, size.x, size.y), true);
  draw.AddText({corner.x, far.y + ems(0.1F)}, showing ? kAccent : kInk, scene->name.c_str());
  draw.PopClipRect();

  // Of items that overlap, the first takes the click.
  rating_buttons(panel, *scene, rating, hovered, corner);
  ImGui::SetCursorScreenPos(corner);
  if (ImGui::InvisibleButton("show", size)) panel.send(ShowScene{scene});
  if (ImGui::GetMousePos().y > corner.y + ems(1.3F)) tooltip(scene->description);
  learnable(panel, "scene " + scene->name);
  ImGui::EndGroup();
  ImGui::PopID();
}

void slot_buttons(const Panel& panel) {
  const float gap = ems(0.2F);
  const float width = (ImGui::GetContentRegionAvail().x - (kSlots - 1) * gap) / kSlots;
  for (int i = 0; i < kSlots; ++i) {
    const int slot = (i + 1) % kSlots;  // In the keyboard's order.
    const SceneRef& held = panel.engine.scenes().slots()[slot];
    if (i > 0) ImGui::SameLine(0, gap);
    ImGui::PushStyleColor(ImGuiCol_Text, held ? kAccent : kFaint);
    if (ImGui::Button(std::to_string(slot).c_str(), {width, 0})) {
      panel.send(held && !ImGui::GetIO().KeyCtrl ? Command{Recall{slot}} : Store{slot, nullptr});
    }
    ImGui::PopStyleColor();
    tooltip(held ? fmt::format("Slot {}: {}\nCtrl+click stores what is showing", slot, held->name)
                 : fmt::format("Slot {} is empty. Click to store what is showing", slot));
    learnable(panel, fmt::format("recall {}", slot));
  }
}

}  // namespace

void save_scene_row(const Panel& panel, PanelState& state) {
  if (!panel.view.scene_to_replace.empty()) {
    text(fmt::format("There is already a scene called {}.", panel.view.scene_to_replace), kAccent);
    if (ImGui::Button("Replace it")) panel.requests.replace_scene = true;
    ImGui::SameLine();
    if (ImGui::Button("Cancel")) panel.requests.replace_scene = false;
  } else if (text_entry("A name for what is showing", "Save scene", state.scene_name)) {
    panel.requests.save_scene_as = std::exchange(state.scene_name, {});
  }
}

void scenes_panel(const Panel& panel, PanelState& state) {
  constexpr int kColumns = 3;
  action_button(panel, "Back", Action::kBack, "back");
  ImGui::SameLine();
  action_button(panel, "Next", Action::kNextScene, "next scene");
  ImGui::SameLine();
  action_button(panel, "Random", Action::kRandomScene, "scene random");
  ImGui::SameLine();
  bool held = !panel.settings.director.on;
  if (ImGui::Checkbox("Hold this scene", &held)) panel.send(set("director.on", !held));
  learnable(panel, "toggle director.on");
  slot_buttons(panel);
  save_scene_row(panel, state);
  ImGui::Separator();

  ImGui::BeginChild("tiles");
  const float width = std::floor(
      (ImGui::GetContentRegionAvail().x - (kColumns - 1) * ImGui::GetStyle().ItemSpacing.x) /
      kColumns);
  int count = 0;
  for (const SceneRef& scene : panel.engine.library().scenes) {
    if (count++ % kColumns != 0) ImGui::SameLine();
    scene_tile(panel, scene, std::max(width, 1.0F));
  }
  ImGui::EndChild();
}

}  // namespace emberscope
