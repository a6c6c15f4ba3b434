#include "ui/panels/panels.hpp"
#include "ui/screen/status_line.hpp"

namespace emberscope {

void party_panel(const Panel& panel, PanelState& /*state*/) {
  heading("Every scene");
  setting_rows(panel, {{"master.calm", "Calm"},
                       {"master.brightness", "Brightness"},
                       {"master.speed", "Speed", "×"},
                       {"master.reaction", "Reaction", "×"},
                       {"show.blackout", "Black out"}});

  heading("Changing scenes");
  draw_text(director_text(panel.engine), {last_item().corner, {free_width(), ems(1)}}, kFaint, 1);
  setting_rows(panel, {{"director.on", "By themselves"},
                       {"director.set", "Set list"},
                       {"director.wildness", "Mellow to wild"},
                       {"director.favourites", "Starred only"},
                       {"change.style", "Transition"},
                       {"change.wait", "By hand, wait for"}});

  heading("The beat");
  beat_rows(panel);
  ImGui::Spacing();
  if (fold("Keep parts from changing")) {
    setting_rows(panel, {{"lock.palette", "Colours"},
                         {"lock.flame", "Flame"},
                         {"lock.wave", "Drawing"},
                         {"lock.warp", "Movement"},
                         {"lock.mirror", "Mirror"},
                         {"lock.finish", "Glow and depth"},
                         {"lock.exposure", "Exposure"}});
  }
  if (fold("Timing")) {
    setting_rows(panel, {{"director.stay", "Shortest stay", " s"},
                         {"warp.fade", "Movement fade", " s"},
                         {"mirror.fade", "Mirror fade", " s"},
                         {"director.rest", "Rest after silence", " s"}});
  }
  if (fold("Flashing")) {
    setting_rows(panel, {{"flash.limit", "Limit flashes"}});
    text(
        "Holds flashing to three times a second. It lowers the risk of a seizure, and is no "
        "medical guarantee.",
        kFaint);
  }
}

}  // namespace emberscope
