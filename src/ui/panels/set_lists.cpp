#include <fmt/format.h>

#include "emberscope/base/path.hpp"
#include "emberscope/base/text.hpp"
#include "ui/controls/moods.hpp"
#include "ui/controls/tiles.hpp"
#include "ui/panels/panels.hpp"

namespace emberscope {
namespace {

void set_picker(const Panel& panel, float width) {
  const SetListRef& current = panel.settings.director.set;
  if (begin_picker(current ? current->title() : "none", width)) {
    if (choice("none", "Any scene can come", !current))
      panel.send(set(kSetting.director.set, SetListRef{}));
    for (const SetListRef& list : panel.show.library->sets) {
      if (choice(list->title(), list->description, current && current->name == list->name))
        panel.send(set(kSetting.director.set, list));
      learnable(panel, "set director.set " + list->name);
    }
    ImGui::EndCombo();
  }
  bind_to(panel, false, step_on(kSetting.director.set), "The scenes that the show keeps to");
}

/// One that was read from elsewhere is saved as a copy, whose paths must still lead to its scenes.
SetDraft draft_of(const SetList& set) {
  SetDraft draft{set, looks_like_path(set.name) ? "" : set.name};
  draft.set.name = set.title();
  if (!looks_like_path(set.name)) return draft;
  draft.set.name = Path{set.name}.stem().string();
  for (std::string& scene : draft.set.listed) {
    if (looks_like_path(scene)) scene = (Path{set.name}.parent_path() / scene).string();
  }
  return draft;
}

/// Why it cannot be saved yet; empty if it can.
std::string obstacle_to(const SetDraft& draft, const Library& library) {
  const std::string name = file_name_from(draft.set.name);
  if (draft.set.listed.empty()) return "Click scenes to add them.";
  if (name.empty()) return "Give it a name.";
  if (is_reserved_name(name) || (library.set(name) && !same_name(name, draft.opened)))
    return fmt::format("The name {} is taken.", name);
  return {};
}

/// Says whether the draft is finished with.
bool draft_controls(const Panel& panel, SetDraft& draft) {
  text_box("A name for the set list", draft.set.name, free_width() - ems(7));
  ImGui::SameLine();
  if (button(Icon::kShuffle, "Shuffle", free_width(), draft.set.shuffled))
    draft.set.shuffled = !draft.set.shuffled;

  mood_rows(panel, draft.set.mood);

  const std::string obstacle = obstacle_to(draft, *panel.show.library);
  const float width = share_of_line(draft.opened.empty() ? 2 : 3);
  const bool saved = button(Icon::kBlank, "Save", width, obstacle.empty()) && obstacle.empty();
  if (saved)
    panel.send(SaveSet{draft.set, same_name(file_name_from(draft.set.name), draft.opened)});
  ImGui::SameLine();
  bool left = button(Icon::kBlank, "Cancel", width);
  if (!draft.opened.empty()) {
    ImGui::SameLine();
    if (button(Icon::kDelete, "Delete", width)) {
      panel.send(DeleteSet{draft.opened});
      left = true;
    }
  }
  text(obstacle.empty() ? "Click a scene to add or remove it. Drag to reorder." : obstacle,
       obstacle.empty() ? kFaint : kAccent);
  return saved || left;
}

/// Lets the last item be dragged onto another, and take one. Gives the place that it came from.
std::optional<int> drag_tile(int place, std::string_view name) {
  std::optional<int> from;
  if (ImGui::BeginDragDropSource()) {
    ImGui::SetDragDropPayload("scene", &place, sizeof place);
    text(name);
    ImGui::EndDragDropSource();
  }
  if (!ImGui::BeginDragDropTarget()) return from;
  if (const ImGuiPayload* dragged = ImGui::AcceptDragDropPayload("scene"))
    from = *static_cast<const int*>(dragged->Data);
  ImGui::EndDragDropTarget();
  return from;
}

/// Says whether it was clicked.
bool draft_tile(const Panel& panel, const SceneRef& scene, std::string_view name,
                const Box& picture, bool listed) {
  draw_tile(panel, scene, name, picture, listed ? kAccent : kInk);
  const bool clicked = ImGui::InvisibleButton("tile", tile_size(picture));
  draw_frame(picture, listed);
  return clicked;
}

/// A strip of one row, so that the tiles under it stay where they are as it fills.
void listed_tiles(const Panel& panel, std::vector<std::string>& listed) {
  const ImVec2 size{ems(4.4F), nearest(ems(4.4F) * 9 / 16)};
  ImGui::BeginChild("listed", {0, size.y + ems(2.3F)}, false, ImGuiWindowFlags_HorizontalScrollbar);
  const std::vector<std::string> before = listed;
  for (int place = 0; place < std::ssize(before); ++place) {
    const std::string& name = before[place];
    ImGui::PushID(place);
    if (draft_tile(panel, panel.show.library->scene(name), panel.show.library->title_of(name),
                   {ImGui::GetCursorScreenPos(), size}, false))
      listed.erase(listed.begin() + place);
    if (const auto from = drag_tile(place, name)) {
      listed.erase(listed.begin() + *from);
      listed.insert(listed.begin() + place, before[*from]);
    }
    ImGui::PopID();
    ImGui::SameLine(0, ems(0.25F));
  }
  ImGui::EndChild();
}

void library_tiles(const Panel& panel, SceneSearch& search, std::vector<std::string>& listed) {
  search_row(search);
  ImGui::BeginChild("library");
  TileGrid grid;
  for (const SceneRef& scene : scenes_found(panel, search, own_scenes_first(panel.show))) {
    const auto is_it = [&](const std::string& name) { return same_name(name, scene->name); };
    const auto found = std::ranges::find_if(listed, is_it);
    const bool in_list = found != listed.end();
    const std::string label =
        in_list ? fmt::format("{}  {}", found - listed.begin() + 1, scene->title())
                : scene->title();
    ImGui::PushID(scene.get());
    if (draft_tile(panel, scene, label, grid.next_picture(), in_list)) {
      if (std::erase_if(listed, is_it) == 0 && listed.size() < SetList::kLongest)
        listed.push_back(scene->name);
    }
    tooltip(scene->description);
    ImGui::PopID();
  }
  ImGui::EndChild();
}

}  // namespace

void set_list_row(const Panel& panel, std::optional<SetDraft>& draft) {
  const SetListRef& current = panel.settings.director.set;
  const float button_width = ems(3.6F);
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  ImGui::AlignTextToFramePadding();
  text("Set list");
  ImGui::SameLine();
  set_picker(panel, free_width() - (current ? 2.0F : 1.0F) * (button_width + gap));
  ImGui::SameLine();
  if (current) {
    if (button(Icon::kBlank, "Edit", button_width)) draft = draft_of(*current);
    ImGui::SameLine();
  }
  if (button(Icon::kBlank, "New", button_width)) draft.emplace();
  tooltip("Make a set list of your own");
}

void set_list_editor(const Panel& panel, std::optional<SetDraft>& draft) {
  if (!draft) return;
  const bool finished = draft_controls(panel, *draft);
  listed_tiles(panel, draft->set.listed);
  library_tiles(panel, draft->search, draft->set.listed);
  if (finished) draft.reset();
}

}  // namespace emberscope
