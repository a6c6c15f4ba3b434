#include "ui/panels/panels.hpp"

namespace emberscope {
namespace {

void source_picker(const Panel& panel) {
  std::vector<SourceInfo> sources = panel.music.sound.sources;
  if (!panel.music.queue->empty())
    sources.insert(sources.begin() + 1, {std::string{kTracksSource}, "The queue"});
  const auto current = std::ranges::find(sources, panel.settings.source, &SourceInfo::name);
  ImGui::AlignTextToFramePadding();
  text("Listen to");
  ImGui::SameLine();
  if (!begin_picker(current == sources.end() ? panel.settings.source : current->description,
                    free_width())) {
    return;
  }
  for (const auto& [name, description] : sources) {
    ImGui::PushID(name.c_str());
    if (choice(description, {}, name == panel.settings.source))
      panel.send(set(kSetting.source, name));
    ImGui::PopID();
  }
  ImGui::EndCombo();
}

void player_modes(const Panel& panel, const PlayerStatus& player, float side) {
  if (icon_button("shuffle", Icon::kShuffle, side, player.shuffle ? kAccent : kFaint))
    panel.send(SetShuffle{!player.shuffle});
  tooltip(player.shuffle ? "Shuffle is on" : "Shuffle is off");
  learnable(panel, "toggle player.shuffle");
  ImGui::SameLine(0, 0);
  if (icon_button("repeat", Icon::kRepeat, side, player.repeat ? kAccent : kFaint))
    panel.send(SetRepeat{!player.repeat});
  tooltip(player.repeat ? "Repeat is on" : "Repeat is off");
  learnable(panel, "toggle player.repeat");
  ImGui::SameLine(0, ems(0.8F));
  ImGui::Dummy({side, side});
  draw_icon(Icon::kVolume, last_item(), kFaint);
  ImGui::SameLine(0, 0);
  volume_slider(panel, player, {free_width(), side});
}

void now_playing(const Panel& panel, const PlayerStatus& player) {
  ImGui::Dummy({ems(4.6F), ems(4.6F)});
  draw_cover(panel, player, last_item());
  ImGui::SameLine(0, ems(0.6F));
  const Box line{moved(ImGui::GetCursorScreenPos(), ems(0.25F), 0),
                 {free_width() - ems(0.25F), ems(1.3F)}};
  std::string credit = player.artist;
  if (!player.program.empty()) credit += (credit.empty() ? "In " : ", in ") + player.program;
  draw_text(player.title, line, kInk);
  draw_text(credit, {line.at(0, 1), line.size}, kFaint);
  ImGui::BeginGroup();
  ImGui::SetCursorScreenPos({ImGui::GetCursorScreenPos().x, line.corner.y + ems(2.8F)});
  player_modes(panel, player, ems(1.8F));
  ImGui::EndGroup();
}

}  // namespace

void music_panel(const Panel& panel, PanelState& state) {
  source_picker(panel);
  const float half = share_of_line(2);
  request_button(panel, Icon::kNote, "Open files…", FileChoice::kFiles, half);
  ImGui::SameLine();
  request_button(panel, Icon::kFolder, "Open a folder…", FileChoice::kFolder, half);
  ImGui::Spacing();
  if (panel.music.player) now_playing(panel, *panel.music.player);
  ImGui::Spacing();
  if (panel.music.queue->empty()) {
    text("Music that you open, or drop on the window, is queued here.", kFaint);
  } else {
    if (fold("Between tracks"))
      setting_rows(panel, {{kSetting.player.crossfade, "Crossfade", " s", "off"},
                           {kSetting.player.level, "Equal loudness"}});
    queue_list(panel, state.search);
  }
}

}  // namespace emberscope
