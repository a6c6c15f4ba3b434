#include "ui/panels/panels.hpp"

namespace emberscope {

void scene_menu(const Panel& panel, PanelState& state, const SceneRef& scene) {
  if (!ImGui::BeginPopup("scene")) return;
  const bool is_own = panel.show.library->own_scenes.contains(scene->name);
  if (ImGui::IsWindowAppearing()) state.new_name = scene->title();
  if (is_own) {
    bool renamed = text_box("Its name", state.new_name, ems(11.5F));
    ImGui::SameLine();
    renamed |= button(Icon::kBlank, "Rename");
    if (renamed) {
      panel.send(RenameScene{scene->name, state.new_name});
      ImGui::CloseCurrentPopup();
    }
  }
  if (menu_item(Icon::kEdit, "Edit")) {
    if (scene->name != panel.show.scene->name) panel.send(ShowScene{scene});
    state.tab = Tab::kLook;
  }
  if (menu_item(Icon::kCopy, "Duplicate")) panel.send(DuplicateScene{scene->name});
  if (menu_item(Icon::kExport, "Export, to give to someone")) panel.send(ExportScene{scene->name});
  if (is_own && menu_item(Icon::kDelete, "Delete")) panel.send(DeleteScene{scene->name});
  ImGui::Separator();
  midi_items(panel, "scene " + scene->name);
  ImGui::EndPopup();
}

}  // namespace emberscope
