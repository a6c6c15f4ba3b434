#include "ui/screen/menu.hpp"

#include <algorithm>
#include <vector>

#include "ui/controls/moods.hpp"

namespace emberscope {
namespace {

struct MenuEntry {
  enum class Group { kMusic, kShow, kWindow };

  Group group;
  int rank;  ///< A window with no room for all leaves out those of the highest.
  Icon icon;
  std::string label;
  Request request;
  bool lit = false;
  std::optional<Tab> tab;  ///< That it opens.
};

std::vector<MenuEntry> menu_entries(const Panel& panel) {
  using enum MenuEntry::Group;
  const Settings& settings = panel.settings;
  const WindowSettings& window = settings.window;
  std::vector<MenuEntry> entries{{kMusic, 4, Icon::kNote, "Open files…", FileChoice::kFiles},
                                 {kMusic, 6, Icon::kFolder, "Open a folder…", FileChoice::kFolder}};
  if (const std::optional<PlayerStatus>& player = panel.music.player) {
    entries.insert(
        entries.end(),
        {{kMusic, 9, player->playing ? Icon::kPause : Icon::kPlay,
          player->playing ? "Pause" : "Play", PlayerAction::kTogglePause},
         {kMusic, 11, Icon::kNextTrack, "Next track", PlayerAction::kNextTrack},
         {kMusic, 8, Icon::kShuffle, "Shuffle", SetShuffle{!player->shuffle}, player->shuffle}});
  }
  if (const std::string& step = panel.now.history.undo; !step.empty())
    entries.push_back({kShow, 3, Icon::kUndo, "Undo " + step, ProgramAction::kUndo});
  entries.insert(entries.end(), {{kShow, 7, Icon::kRight, "Next scene", Action::kNextScene},
                                 {kShow, 10, Icon::kHold, "Hold this scene",
                                  toggle(kSetting.director.on), !settings.director.on},
                                 {kShow, 12, Icon::kCalm, "Calm", toggle(kSetting.master.calm),
                                  settings.master.calm}});
  for (const MoodChoice& mood : mood_choices(panel))
    entries.push_back({kShow, 16 + static_cast<int>(entries.size()), Icon::kParty, mood.title,
                       mood.request, mood.is_on});
  const Set open_panels = set(kSetting.window.panels, window.panels || !window.desk);
  entries.insert(
      entries.end(),
      {{kWindow, 13, Icon::kWords, "Words and lyrics…", open_panels, false, Tab::kWords},
       {kWindow, 14, Icon::kImage, "Photos and logo…", open_panels, false, Tab::kPhotos},
       {kWindow, 15, Icon::kVideo, "Make a video…", open_panels, false, Tab::kVideo},
       {kWindow, 12, Icon::kPhone, "Use a phone…", ProgramAction::kUsePhone, false, Tab::kSetup}});
  if (!window.desk)
    entries.push_back(
        {kWindow, 5, Icon::kPanels, "Panels", toggle(kSetting.window.panels), window.panels});
  entries.insert(entries.end(), {{kWindow, 1, Icon::kFullScreen, "Full screen",
                                  toggle(kSetting.window.fullscreen), window.fullscreen},
                                 {kWindow, 2, Icon::kHelp, "Help", toggle(kSetting.window.help)},
                                 {kWindow, 0, Icon::kQuit, "Quit", ProgramAction::kQuit}});
  return entries;
}

void draw_entries(const Panel& panel, PanelState& state) {
  const float gap = ImGui::GetStyle().ItemSpacing.y;
  const float room = ImGui::GetIO().DisplaySize.y - ems(1.5F) - 2 * gap;
  std::vector<MenuEntry> entries = menu_entries(panel);
  while (entries.size() > 1 && real(entries.size()) * (ems(kMenuItemEms) + gap) > room)
    entries.erase(std::ranges::max_element(entries, {}, &MenuEntry::rank));

  MenuEntry::Group group = entries.front().group;
  for (const MenuEntry& entry : entries) {
    if (std::exchange(group, entry.group) != entry.group) ImGui::Separator();
    if (!menu_item(entry.icon, entry.label, panel.key_for(entry.request), entry.lit)) continue;
    panel.send(entry.request);
    state.phone_code.asked = asks_for(entry.request, ProgramAction::kUsePhone);
    state.tab = entry.tab.value_or(state.tab);
    if (state.phone_code.asked && !panel.settings.window.desk)
      panel.send(set(kSetting.window.panels, true));
  }
}

}  // namespace

void draw_menu(const Panel& panel, PanelState& state) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ems(0.4F), ems(0.4F)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, ems(0.15F)});
  if (ImGui::BeginPopupContextVoid("menu")) {
    draw_entries(panel, state);
    ImGui::EndPopup();
  }
  ImGui::PopStyleVar(2);
}

}  // namespace emberscope
