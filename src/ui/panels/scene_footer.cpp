#include <fmt/format.h>

#include "ui/panels/panels.hpp"

namespace emberscope {
namespace {

/// An empty `effect` is one that it cannot have now.
void history_button(const Panel& panel, const char* name, Icon icon, const Request& request,
                    const std::string& effect) {
  ImGui::SameLine(0, 0);
  const bool clicked =
      icon_button(name, icon, ImGui::GetFrameHeight(), effect.empty() ? kRaised : kInk);
  bind_to(panel, clicked && !effect.empty(), request,
          effect.empty() ? "" : fmt::format("{} {}", name, effect));
}

void name_row(const Panel& panel) {
  const bool changed = panel.show.is_edited();
  const std::string& title = panel.show.scene->title();
  const float side = ImGui::GetFrameHeight();
  ImGui::InvisibleButton("name", {std::max(free_width() - 3 * side, 1.0F), side});
  draw_text(title + (changed ? ", changed" : ""), last_item(), changed ? kAccent : kInk);
  tooltip("The scene stays for as long as you work on it here");
  history_button(panel, "Undo", Icon::kUndo, ProgramAction::kUndo, panel.now.history.undo);
  history_button(panel, "Redo", Icon::kRedo, ProgramAction::kRedo, panel.now.history.redo);
  history_button(panel, "Reset", Icon::kReset, Action::kRevert,
                 changed ? title + " to how it is saved" : "");
}

}  // namespace

void save_scene_row(const Panel& panel, PanelState& state) {
  const std::string& question = panel.now.scene_to_replace;
  if (!question.empty()) {
    text(fmt::format("There is already a scene called {}.", question), kAccent);
    if (button(Icon::kBlank, "Replace it")) panel.send(AnswerToReplace{true});
    ImGui::SameLine();
    if (button(Icon::kBlank, "Cancel")) panel.send(AnswerToReplace{false});
    return;
  }
  bool saves = text_entry("A name for what is showing", "Save", state.scene_name);
  saves |= text_box("What it looks like", state.scene_description, 0.62F * free_width());
  ImGui::SameLine();
  saves |= text_box("Who made it", state.author, free_width());
  if (!saves || trimmed(state.scene_name).empty()) return;
  // An empty box leaves a scene the author that it has.
  panel.send(
      SaveScene{.title = std::exchange(state.scene_name, {}),
                .description = std::exchange(state.scene_description, {}),
                .author = state.author.empty() ? std::nullopt : std::optional{state.author}});
  state.naming = false;
}

float scene_footer_height(const PanelState& state) {
  return (state.naming ? 3.0F : 2.0F) * ImGui::GetFrameHeightWithSpacing() + ems(0.8F);
}

void scene_footer(const Panel& panel, PanelState& state) {
  if (!panel.now.scene_to_replace.empty()) return save_scene_row(panel, state);
  name_row(panel);
  if (state.naming) {
    if (icon_button("cancel", Icon::kClose, ImGui::GetFrameHeight(), kFaint)) state.naming = false;
    ImGui::SameLine(0, 0);
    if (std::exchange(state.wants_keyboard, false)) ImGui::SetKeyboardFocusHere();
    return save_scene_row(panel, state);
  }
  const float third = share_of_line(3);
  if (button(Icon::kMutate, "Mutate", third, state.variations.has_value()))
    state.variations = state.variations ? std::nullopt : std::optional{Variations{panel}};
  tooltip("Choose among live variations of this scene");
  ImGui::SameLine();
  if (button(Icon::kSave, "Save…", third, panel.show.is_edited())) {
    const Scene& scene = *panel.show.scene;
    const bool is_own = panel.show.library->own_scenes.contains(scene.name);
    state.scene_name = is_own ? scene.title() : "";
    state.scene_description = is_own ? scene.description : "";
    if (is_own && !scene.author.empty()) state.author = scene.author;
    state.naming = state.wants_keyboard = true;
  }
  tooltip("Keep it among your scenes");
  ImGui::SameLine();
  if (button(Icon::kExport, "Export", third)) panel.send(ExportScene{});
  tooltip("Write one file, to give to someone else");
}

}  // namespace emberscope
