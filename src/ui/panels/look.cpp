#include "emberscope/model/settings/values.hpp"
#include "ui/controls/flame_pad.hpp"
#include "ui/controls/ties.hpp"
#include "ui/panels/panels.hpp"

namespace emberscope {
namespace {

/// `pen` is of kSetting.
void pen_rows(const Panel& panel, const PenSettings& pen) {
  setting_rows(panel, {{pen.size, "Size", "×"},
                       {pen.width, "Line width", "×"},
                       {pen.heat, "Heat"},
                       {pen.table, "Heat follows"},
                       {pen.x, "Left to right"},
                       {pen.y, "Down to up"},
                       {pen.turn, "Angle", "°"},
                       {pen.spin, "Spin", "°/s"}});
  if (panel.settings.look.dye.on) setting_rows(panel, {{pen.dye, "Dye"}});
}

/// Empty for `none`.
std::string mode_in_use(const Panel& panel, const Setting& setting) {
  const std::string name = to_text(setting, setting.get(panel.settings));
  return name == "none" ? "" : name;
}

/// With the boxes for its formulas, if it is made of those. `stage` is of kSetting.
template <typename Stage>
void mode_row(const Panel& panel, const Stage& stage, std::string_view label,
              FormulaBoxes& formulas) {
  setting_rows(panel, {{stage.mode, label}});
  if (mode_in_use(panel, row_of(stage.mode)) == kFormulaName) formulas.draw(panel, stage.formula);
}

void wave_folds(const Panel& panel, FormulaBoxes& formulas) {
  const Look& look = panel.settings.look;
  if (look.wave.mode != kNone && fold("Size and place of the wave"))
    pen_rows(panel, kSetting.look.wave.pen);
  if (fold("A second wave", mode_in_use(panel, row_of(kSetting.look.wave2.mode)))) {
    mode_row(panel, kSetting.look.wave2, "Wave", formulas);
    if (look.wave2.mode != kNone) pen_rows(panel, kSetting.look.wave2.pen);
  }
  if (fold("Snare and cymbals", mode_in_use(panel, row_of(kSetting.look.drums.snare)))) {
    const DrumSettings& drums = kSetting.look.drums;
    setting_rows(panel, {{drums.snare, "Snare"},
                         {drums.hat, "Cymbals"},
                         {drums.size, "Size", "×"},
                         {drums.heat, "Heat"}});
  }
  if (fold("Coals along the edge", mode_in_use(panel, row_of(kSetting.look.edge.mode)))) {
    setting_rows(panel, {{kSetting.look.edge.mode, "Where"}});
    if (look.edge.mode != kNone) setting_rows(panel, {{kSetting.look.edge.heat, "Heat"}});
  }
}

void growth_folds(const Panel& panel) {
  const Look& look = panel.settings.look;
  const ReactionSettings& reaction = kSetting.look.reaction;
  if (fold("A pattern that grows", mode_in_use(panel, row_of(reaction.mode)))) {
    setting_rows(panel, {{reaction.mode, "Pattern"}});
    if (look.reaction.mode != kNone) {
      setting_rows(panel, {{reaction.strength, "Strength", "×"},
                           {reaction.size, "Coarseness"},
                           {reaction.spread, "Coarser outside"},
                           {reaction.fill, "How full"},
                           {reaction.reach, "Reach"}});
    }
  }
  const CopySettings& copies = kSetting.look.copies;
  if (fold("Copies, for a fractal", mode_in_use(panel, row_of(copies.mode)))) {
    setting_rows(panel, {{copies.mode, "Copies"}});
    if (look.copies.mode != kNone) {
      setting_rows(panel, {{copies.size, "Size", "×"},
                           {copies.turn, "Angle", "°"},
                           {copies.spread, "Spread", "×"},
                           {copies.keep, "Heat kept"},
                           {copies.trail, "Trail"}});
      if (look.dye.on) setting_rows(panel, {{copies.hue, "Change of dye"}});
    }
  }
}

void camera_rows(const Panel& panel) {
  const ViewSettings& view = kSetting.look.view;
  const ViewKind kind = panel.settings.look.view.kind();
  setting_rows(panel, {{view.zoom, "Zoom", "×"},
                       {view.x, "Left to right"},
                       {view.y, "Down to up"},
                       {view.travel, "Travel"}});
  if (is_terrain(kind)) {
    setting_rows(panel, {{view.height, "Height", "×"}});
  } else {
    setting_rows(
        panel, {{view.turn, "Angle", "°"}, {view.spin, "Spin", "°/s"}, {view.flip, "Swap sides"}});
  }
  if (kind != ViewKind::kFlat) setting_rows(panel, {{view.fog, "Fog"}});
}

void finish_rows(const Panel& panel) {
  const Look& members = kSetting.look;
  if (panel.settings.look.material.kind() != MaterialKind::kLight)
    setting_rows(panel, {{members.material.depth, "Thickness", "×"}});
  setting_rows(panel, {{members.finish.lamp, "Lit from", "°"},
                       {members.auto_exposure, "Steady exposure"},
                       {members.fill, "How full", "×"},
                       {kSetting.finish_on, "Glow and relief"}});
  if (!panel.settings.finish_on) return;
  setting_rows(panel, {{members.finish.relief, "Relief"}, {members.back.scene, "Scene behind"}});
  if (panel.settings.look.back.scene.look)
    setting_rows(panel, {{members.back.level, "Its brightness"}});
}

}  // namespace

void flame_rows(const Panel& panel) {
  const FlameKind kind = flames()[panel.settings.look.flame.mode.index].kind;
  if (kind == FlameKind::kDoom || kind == FlameKind::kDoomPsx) {
    setting_rows(panel, {{kSetting.look.doom.cooling, "Cooling"},
                         {kSetting.look.doom.wind, "Wind"},
                         {kSetting.look.doom.drift, "Wander"},
                         {kSetting.look.doom.source, "Keep it fed"}});
  } else if (kind != FlameKind::kStill) {
    setting_rows(panel,
                 {{kSetting.look.flame.cooling, "Cooling"}, {kSetting.look.flame.reach, "Reach"}});
  }
}

void look_panel(const Panel& panel, PanelState& state) {
  const Settings& settings = panel.settings;
  flame_pad(panel, ems(kLabelEms), control_width(free_width() - ems(kLabelEms)));
  reset_button(panel, row_of(kSetting.look.flame.mode));
  ImGui::Spacing();
  mode_row(panel, kSetting.look.wave, "Wave", state.formulas);
  mode_row(panel, kSetting.look.warp, "Warp", state.formulas);
  setting_rows(panel, {{kSetting.look.mirror, "Mirror"},
                       {kSetting.look.view.mode, "View"},
                       {kSetting.look.material.mode, "Material"}});
  if (settings.finish_on) setting_rows(panel, {{kSetting.look.finish.glow, "Glow"}});

  heading("Fine tuning");
  if (fold("The flame")) {
    setting_rows(panel, {{kSetting.look.flame.mode, "Kind"},
                         {kSetting.look.flame.steer, "Turns the scene"},
                         {kSetting.look.flame.adapt, "Adapts the scene"}});
    flame_rows(panel);
  }
  wave_folds(panel, state.formulas);
  if (fold("The warp")) {
    setting_rows(panel, {{kSetting.look.warp.strength, "Strength", "×"},
                         {kSetting.look.warp.speed, "Restlessness", "×"},
                         {kSetting.look.warp.zoom, "Zoom"},
                         {kSetting.look.centre.x, "Centre across"},
                         {kSetting.look.centre.y, "Centre up"}});
  }
  growth_folds(panel);
  if (fold("The camera")) camera_rows(panel);
  if (fold("How it follows the song")) {
    setting_rows(panel, {{kSetting.look.song.follow, "Builds and drops"},
                         {kSetting.look.song.surge, "Surge on the beat"},
                         {kSetting.look.song.dim, "Dim when quiet"},
                         {kSetting.look.warp.pulse, "Pull on the beat"}});
    tie_rows(panel);
  }
  if (fold("The light")) finish_rows(panel);
}

}  // namespace emberscope
