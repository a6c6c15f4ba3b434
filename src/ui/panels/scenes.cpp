#include "ui/controls/tiles.hpp"
#include "ui/panels/panels.hpp"

namespace emberscope {
namespace {

/// Says whether the one for the menu was clicked.
bool corner_buttons(const Panel& panel, const Scene& scene, Rating rating, const Box& picture) {
  const bool hovered = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
                       ImGui::IsMouseHoveringRect(picture.corner, picture.end());
  const float side = ems(1.5F);
  const auto corner_button = [&](Icon icon, ImU32 colour, Vec2 corner, const char* help) {
    ImGui::SetCursorScreenPos(
        moved(picture.at(corner.x, corner.y), -side * corner.x, -side * corner.y));
    fill_box({ImGui::GetCursorScreenPos(), {side, side}}, IM_COL32(0, 0, 0, 150));
    const bool clicked = icon_button(help, icon, side, colour);
    tooltip(help);
    return clicked;
  };
  const auto offer = [&](Icon icon, Rating own, ImU32 colour, float x, const char* help) {
    if ((hovered || rating == own) &&
        corner_button(icon, rating == own ? colour : kInk, {x, 0}, help))
      panel.send(Rate{scene.name, rating == own ? Rating::kPlain : own});
  };
  offer(Icon::kStar, Rating::kStarred, kAccent, 0, "Star it, to see it more often");
  offer(Icon::kBan, Rating::kBanned, kAlarm, 1, "Ban it, so that it never comes by itself");
  return hovered &&
         corner_button(Icon::kMore, kInk, {1, 1}, "Edit, rename, duplicate, export, delete");
}

void scene_tile(const Panel& panel, PanelState& state, const SceneRef& scene, const Box& picture) {
  const Rating rating = rating_of(panel.show.ratings, scene->name);
  const bool showing = scene->name == panel.show.scene->name;
  const bool coming = panel.show.coming && scene->name == panel.show.coming->name;

  ImGui::BeginGroup();
  draw_tile(panel, scene, coming ? scene->title() + "…" : scene->title(), picture,
            showing || coming ? kAccent : kInk, rating == Rating::kBanned);

  // Of items that overlap, the first takes the click.
  const bool wants_menu = corner_buttons(panel, *scene, rating, picture);
  ImGui::SetCursorScreenPos(picture.corner);
  if (ImGui::InvisibleButton("show", tile_size(picture))) panel.send(ShowScene{scene});
  draw_frame(picture, showing);
  tooltip(scene->description + (scene->author.empty() ? "" : ". By " + scene->author));
  ImGui::OpenPopupOnItemClick("scene");
  if (wants_menu) ImGui::OpenPopup("scene");
  scene_menu(panel, state, scene);
  ImGui::EndGroup();
}

void deletion_row(const Panel& panel) {
  if (panel.now.history.deleted.empty()) return;
  ImGui::Dummy({free_width() - ems(6), ImGui::GetFrameHeight()});
  draw_text("Deleted " + panel.now.history.deleted, last_item(), kAccent);
  ImGui::SameLine();
  if (button(Icon::kUndo, "Undo", free_width())) panel.send(ProgramAction::kUndo);
}

void scene_tiles(const Panel& panel, PanelState& state, const std::vector<SceneRef>& offered) {
  const std::vector<SceneRef> scenes = scenes_found(panel, state.scene_search, offered);
  TileGrid grid;
  for (int i = 0; i < std::ssize(scenes); ++i) {
    ImGui::PushID(i);
    scene_tile(panel, state, scenes[i], grid.next_picture());
    ImGui::PopID();
  }
}

void slot_button(const Panel& panel, int slot, float width) {
  const SceneRef& held = panel.show.slots[slot];
  const std::string name = std::to_string(slot);
  if (button(Icon::kBlank, name, width, held != nullptr))
    panel.send(held && !ImGui::GetIO().KeyCtrl ? Request{Recall{slot}} : Store{slot, nullptr});
  tooltip(held ? held->title() + ". Right-click to replace it" : "Store this scene here");
  if (!ImGui::BeginPopupContextItem(name.c_str())) return;
  if (menu_item(Icon::kHold, "Store this scene here")) panel.send(Store{slot, nullptr});
  midi_items(panel, "recall " + name);
  ImGui::EndPopup();
}

void slot_buttons(const Panel& panel) {
  const float gap = ems(0.2F);
  const float width = (free_width() - (kSlots - 1) * gap) / kSlots;
  for (int i = 0; i < kSlots; ++i) {
    if (i > 0) ImGui::SameLine(0, gap);
    slot_button(panel, (i + 1) % kSlots, width);  // In the keyboard's order.
  }
}

}  // namespace

void scenes_panel(const Panel& panel, PanelState& state) {
  if (state.draft) return set_list_editor(panel, state.draft);
  const float third = share_of_line(3);
  request_button(panel, Icon::kBack, "Back", Action::kBack, third);
  ImGui::SameLine();
  request_button(panel, Icon::kDice, "Random", Action::kRandomScene, third);
  ImGui::SameLine();
  request_button(panel, Icon::kHold, "Hold", toggle(kSetting.director.on), third,
                 !panel.settings.director.on);
  set_list_row(panel, state.draft);
  if (fold("Store or save this scene") || !panel.now.scene_to_replace.empty()) {
    slot_buttons(panel);
    save_scene_row(panel, state);
    ImGui::Spacing();
  }

  search_row(state.scene_search);
  deletion_row(panel);
  ImGui::BeginChild("tiles");
  std::vector<SceneRef> others = own_scenes_first(panel.show);
  if (const SetListRef& set = panel.settings.director.set) {
    scene_tiles(panel, state, set->scenes);
    std::erase_if(
        others, [&](const SceneRef& scene) { return std::ranges::count(set->scenes, scene) > 0; });
    if (!others.empty()) heading("Other scenes");
  }
  ImGui::PushID("others");
  scene_tiles(panel, state, others);
  ImGui::PopID();
  if (ImGui::GetCursorPosY() < ems(1)) text("No scene matches.", kFaint);
  if (button(Icon::kAdd, "Add a scene from a file…", free_width())) panel.send(FileChoice::kScene);
  tooltip("Or drop the file on the window");
  ImGui::EndChild();
}

}  // namespace emberscope
