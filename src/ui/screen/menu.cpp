#include "ui/screen/menu.hpp"

namespace emberscope {
namespace {

void player_items(const Panel& panel, const PlayerStatus& player) {
  command_item(panel, player.playing ? Icon::kPause : Icon::kPlay,
               player.playing ? "Pause" : "Play", Action::kPause);
  command_item(panel, Icon::kNextTrack, "Next track", Action::kNextTrack);
  if (menu_item(Icon::kShuffle, "Shuffle", {}, player.shuffle))
    panel.requests.player.emplace_back(SetShuffle{!player.shuffle});
}

}  // namespace

void draw_menu(const Panel& panel, PanelState& state) {
  const Settings& settings = panel.settings;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ems(0.4F), ems(0.4F)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, ems(0.15F)});
  if (ImGui::BeginPopupContextVoid("menu")) {
    open_items(panel);
    if (panel.view.player) player_items(panel, *panel.view.player);
    ImGui::Separator();
    command_item(panel, Icon::kRight, "Next scene", Action::kNextScene);
    command_item(panel, Icon::kHold, "Hold this scene", toggle("director.on"),
                 !settings.director.on);
    command_item(panel, Icon::kCalm, "Calm", toggle("master.calm"), settings.master.calm);
    if (menu_item(Icon::kImage, "Logo and words…")) {
      state.tab = Tab::kWords;
      if (!settings.window.desk) panel.send(set("window.panels", true));
    }
    ImGui::Separator();
    if (!settings.window.desk)
      command_item(panel, Icon::kPanels, "Panels", toggle("window.panels"), settings.window.panels);
    command_item(panel, Icon::kFullScreen, "Full screen", toggle("window.fullscreen"),
                 settings.window.fullscreen);
    command_item(panel, Icon::kHelp, "Help", toggle("window.help"));
    command_item(panel, Icon::kQuit, "Quit", Action::kQuit);
    ImGui::EndPopup();
  }
  ImGui::PopStyleVar(2);
}

}  // namespace emberscope
