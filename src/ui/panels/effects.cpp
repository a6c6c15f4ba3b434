#include <fmt/format.h>

#include "emberscope/engine/signals.hpp"
#include "ui/flame_pad.hpp"
#include "ui/panels/panels.hpp"

namespace emberscope {

void effects_panel(const Panel& panel, PanelState& /*state*/) {
  const Look& look = panel.settings.look;
  const FlameKind kind = flames()[look.flame.mode.index].kind;
  // The other settings of an effect that is off would do nothing.
  const auto section = [&](std::string_view title, std::string_view group, bool on) {
    heading(title);
    on ? setting_group(panel, group) : setting_row(panel, fmt::format("{}.mode", group));
  };

  heading("Flame");
  flame_pad(panel);
  setting_row(panel, "flame.mode");
  setting_row(panel, "flame.steer", "turn the scene");
  if (kind == FlameKind::kDoom || kind == FlameKind::kDoomPsx) {
    setting_group(panel, "doom");
  } else if (kind != FlameKind::kStill) {
    setting_row(panel, "flame.reach");
    setting_row(panel, "flame.cooling");
  }
  setting_row(panel, "exposure.auto", "auto exposure");
  if (look.auto_exposure) setting_row(panel, "exposure.fill");
  heading("Light and depth");
  setting_row(panel, "finish.on", "shown");
  if (panel.settings.finish_on) {
    for (const auto* key : {"finish.glow", "finish.relief", "finish.lamp"}) setting_row(panel, key);
    setting_row(panel, "back.scene", "scene behind");
    if (look.back.scene.look) setting_row(panel, "back.level", "its brightness");
  }
  heading("Song");
  setting_group(panel, "song");
  section("Warp", "warp", look.warp.mode.built_in != kNone);
  setting_row(panel, "centre.x", "centre x");
  setting_row(panel, "centre.y", "centre y");
  section("Mirror", "mirror", look.mirror != kNone);
  section("Wave", "wave", look.wave.mode != kNone);
  section("Second wave", "wave2", look.wave2.mode != kNone);
  section("Edge", "edge", look.edge.mode != kNone);

  if (look.ties.begin() != look.ties.end()) heading("Reacts");
  for (const auto& [setting, signal, amount] : look.ties) {
    text(fmt::format("{} moves by {:+.3g} × {}", setting->key, amount,
                     signals()[signal.index].entry.name),
         kFaint);
  }
}

}  // namespace emberscope
