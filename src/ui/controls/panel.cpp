#include "ui/controls/panel.hpp"

namespace emberscope {

void midi_items(const Panel& panel, const std::string& words) {
  if (menu_item(Icon::kPanels, "Learn a MIDI knob or pad")) panel.requests.learn = words;
  for (const ControlHelp& binding : panel.view.controllers.midi_bindings) {
    if (binding.effect == words && menu_item(Icon::kClose, "Forget " + binding.control))
      panel.requests.forget = binding.control;
  }
}

void learnable(const Panel& panel, const std::string& words) {
  ImGui::PushID(words.c_str());
  if (ImGui::BeginPopupContextItem("midi")) {
    midi_items(panel, words);
    ImGui::EndPopup();
  }
  ImGui::PopID();
}

void bind_to(const Panel& panel, bool clicked, const Command& command, std::string_view help) {
  if (clicked) panel.send(command);
  const CommandHelp about = panel.view.help_for(command);
  tooltip(help.empty() ? about.effect : help, about.key);
  learnable(panel, about.words);
}

void command_button(const Panel& panel, Icon icon, std::string_view label, const Command& command,
                    float width, bool lit) {
  bind_to(panel, button(icon, label, width, lit), command, {});
}

void command_item(const Panel& panel, Icon icon, std::string_view label, const Command& command,
                  bool lit) {
  if (menu_item(icon, label, panel.view.help_for(command).key, lit)) panel.send(command);
}

void open_items(const Panel& panel) {
  command_item(panel, Icon::kNote, "Open files…", Action::kOpenFiles);
  command_item(panel, Icon::kFolder, "Open a folder…", Action::kOpenFolder);
}

void volume_slider(const Panel& panel, const PlayerStatus& player, ImVec2 size) {
  const auto held = slider("volume", player.volume, size);
  if (held && *held != player.volume) panel.requests.player.emplace_back(SetVolume{*held});
  tooltip("Volume", panel.view.help_for(Step{&find_setting("player.volume"), 1}).key);
  learnable(panel, "set player.volume");
}

void draw_cover(const Panel& panel, const PlayerStatus& player, const Box& box) {
  const std::shared_ptr<const Picture> cover = panel.view.cover(player.cover);
  if (!cover) {
    fill_box(box, kWell);
    return draw_icon(Icon::kNote, box, kFaint);
  }
  // One that is not square shows its middle.
  const Vec2 shape = cover->size.corner();
  const float side = std::min(shape.x, shape.y);
  const ImVec2 margin{(1 - side / shape.x) / 2, (1 - side / shape.y) / 2};
  ImGui::GetWindowDrawList()->AddImage(panel.gui.texture(cover), box.corner, box.end(), margin,
                                       {1 - margin.x, 1 - margin.y},
                                       ImGui::GetColorU32(IM_COL32_WHITE));
}

}  // namespace emberscope
