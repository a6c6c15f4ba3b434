#include "ui/panels/panels.hpp"
#include "ui/screen/status_line.hpp"

namespace emberscope {

void party_panel(const Panel& panel, PanelState& /*state*/) {
  heading("Every scene");
  setting_rows(panel, {{kSetting.master.calm, "Calm"},
                       {kSetting.master.brightness, "Brightness"},
                       {kSetting.master.speed, "Speed", "×"},
                       {kSetting.master.reaction, "Reaction", "×"},
                       {kSetting.blackout, "Black out"}});
  if (const SetListRef& list = panel.settings.director.set; list && !list->mood.empty())
    text(list->title() + " has a mood. Your own values come back when you leave it.", kFaint);

  heading("Changing scenes");
  draw_text(director_text(panel.now), {last_item().corner, {free_width(), ems(1)}}, kFaint, 1);
  row_label("Hold this scene");
  bind_to(panel, switch_button(!panel.settings.director.on), toggle(kSetting.director.on), {});
  setting_rows(panel, {{kSetting.director.set, "Set list"},
                       {kSetting.director.wildness, "Wildness"},
                       {kSetting.director.favourites, "Starred only"},
                       {kSetting.director.dark, "Dark scenes only"},
                       {kSetting.change_style, "Transition"},
                       {kSetting.change_wait, "Sync changes to"}});

  heading("The beat");
  beat_rows(panel);
  ImGui::Spacing();
  if (fold("Keep parts from changing")) {
    setting_rows(panel, {{kSetting.lock.palette, "Palette"},
                         {kSetting.lock.flame, "Flame"},
                         {kSetting.lock.wave, "Wave"},
                         {kSetting.lock.warp, "Warp"},
                         {kSetting.lock.mirror, "Mirror and view"},
                         {kSetting.lock.finish, "Material and glow"},
                         {kSetting.lock.exposure, "Exposure"}});
  }
  if (fold("Timing")) {
    setting_rows(panel, {{kSetting.director.stay, "Shortest stay", " s"},
                         {kSetting.warp_fade, "Warp fade", " s"},
                         {kSetting.mirror_fade, "Mirror fade", " s"},
                         {kSetting.director.rest, "Rest after silence", " s", "never"},
                         {kSetting.director.ahead, "Listen to files ahead"}});
  }
  if (fold("Flashing", panel.settings.flash_limit ? "" : "the limiter is off")) {
    setting_rows(panel, {{kSetting.flash_limit, "Flash limiter"}});
    text(
        "Holds flashing to three times a second. It lowers the risk of a seizure, and is no "
        "medical guarantee.",
        kFaint);
  }
}

}  // namespace emberscope
