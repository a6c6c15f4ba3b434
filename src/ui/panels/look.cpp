#include "emberscope/model/settings/values.hpp"
#include "ui/controls/flame_pad.hpp"
#include "ui/controls/ties.hpp"
#include "ui/panels/panels.hpp"

namespace emberscope {
namespace {

/// `wave` is the group of its settings.
void pen_rows(const Panel& panel, const std::string& wave) {
  setting_rows(panel, {{wave + ".size", "Size", "×"},
                       {wave + ".width", "Line width", "×"},
                       {wave + ".heat", "Heat"},
                       {wave + ".table", "Heat follows"},
                       {wave + ".x", "Left to right"},
                       {wave + ".y", "Down to up"},
                       {wave + ".turn", "Angle", "°"},
                       {wave + ".spin", "Spin", "°/s"}});
}

/// Empty for `none`.
std::string mode_in_use(const Panel& panel, std::string_view key) {
  const Setting& setting = find_setting(key);
  const std::string name = to_text(setting, setting.get(panel.settings));
  return name == "none" ? "" : name;
}

bool is_formula(const Panel& panel, std::string_view key) {
  return mode_in_use(panel, key) == kFormulaName;
}

void drawing_folds(const Panel& panel, FormulaBoxes& formulas) {
  const Look& look = panel.settings.look;
  if (look.wave.mode != kNone && fold("Size and place of the drawing")) pen_rows(panel, "wave");
  if (fold("A second drawing", mode_in_use(panel, "wave2.mode"))) {
    setting_rows(panel, {{"wave2.mode", "Drawing"}});
    if (is_formula(panel, "wave2.mode")) formulas.draw(panel, "wave2.fx", "wave2.fy");
    if (look.wave2.mode != kNone) pen_rows(panel, "wave2");
  }
  if (fold("Coals along the edge", mode_in_use(panel, "edge.mode"))) {
    setting_rows(panel, {{"edge.mode", "Where"}});
    if (look.edge.mode != kNone) setting_rows(panel, {{"edge.heat", "Heat"}});
  }
}

}  // namespace

void flame_rows(const Panel& panel) {
  const FlameKind kind = flames()[panel.settings.look.flame.mode.index].kind;
  if (kind == FlameKind::kDoom || kind == FlameKind::kDoomPsx) {
    setting_rows(panel, {{"doom.cooling", "Cooling"},
                         {"doom.wind", "Wind"},
                         {"doom.drift", "Wander"},
                         {"doom.source", "Keep it fed"}});
  } else if (kind != FlameKind::kStill) {
    setting_rows(panel, {{"flame.cooling", "Cooling"}, {"flame.reach", "Reach"}});
  }
}

void look_panel(const Panel& panel, PanelState& state) {
  const Settings& settings = panel.settings;
  flame_pad(panel, ems(kLabelEms), control_width(free_width() - ems(kLabelEms)));
  reset_button(panel, "flame.mode");
  ImGui::Spacing();
  setting_rows(panel, {{"wave.mode", "Drawing (wave)"}});
  if (is_formula(panel, "wave.mode")) state.formulas.draw(panel, "wave.fx", "wave.fy");
  setting_rows(panel, {{"warp.mode", "Movement (warp)"}});
  if (is_formula(panel, "warp.mode")) state.formulas.draw(panel, "warp.dx", "warp.dy");
  setting_rows(panel, {{"mirror.mode", "Mirror"}});
  if (settings.finish_on) {
    setting_rows(panel, {{"finish.glow", "Glow"}, {"finish.relief", "Depth"}});
    setting_rows(panel, {{"back.scene", "Scene behind"}});
    if (settings.look.back.scene.look) setting_rows(panel, {{"back.level", "Its brightness"}});
  }

  heading("Fine tuning");
  if (fold("The flame")) {
    setting_rows(panel, {{"flame.mode", "Kind"}, {"flame.steer", "Turns the scene"}});
    flame_rows(panel);
  }
  drawing_folds(panel, state.formulas);
  if (fold("The movement")) {
    setting_rows(panel, {{"warp.strength", "Strength", "×"},
                         {"warp.speed", "Restlessness", "×"},
                         {"warp.zoom", "Zoom"},
                         {"centre.x", "Centre across"},
                         {"centre.y", "Centre up"}});
  }
  if (fold("How it follows the song")) {
    setting_rows(panel, {{"song.follow", "Builds and drops"},
                         {"song.surge", "Surge on the beat"},
                         {"warp.pulse", "Pull on the beat"}});
    tie_rows(panel);
  }
  if (fold("The light")) {
    setting_rows(panel, {{"exposure.auto", "Steady exposure"},
                         {"exposure.fill", "How full", "×"},
                         {"finish.on", "Glow and depth"},
                         {"finish.lamp", "Lit from", "°"}});
  }
}

}  // namespace emberscope
