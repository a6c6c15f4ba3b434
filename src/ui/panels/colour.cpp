#include "ui/panels/panels.hpp"

namespace emberscope {
namespace {

void palette_tile(const Panel& panel, const PaletteRef& palette, float width) {
  const bool chosen = palette->name == panel.settings.look.palette.name->name;
  ImGui::PushID(palette.get());
  if (ImGui::InvisibleButton("palette", {width, ems(2.3F)}))
    panel.send(set(kSetting.look.palette.name, palette));
  if (ImGui::IsItemVisible()) {
    const Box strip{last_item().corner, {width, ems(1.1F)}};
    draw_strip(palette->colours, strip);
    draw_frame(strip, chosen);
    draw_text(palette->name, {strip.at(0, 1), strip.size}, chosen ? kAccent : kFaint, 0,
              Fonts::Face::kSmall);
  }
  tooltip(palette->description);
  learnable(panel, "set palette.name " + palette->name);
  ImGui::PopID();
}

std::vector<PaletteRef> own_palettes_first(const Library& library) {
  std::vector<PaletteRef> palettes = library.palettes;
  std::ranges::stable_partition(palettes, [&](const PaletteRef& palette) {
    return library.own_palettes.contains(palette->name);
  });
  return palettes;
}

void ground_fold(const Panel& panel) {
  const GroundSettings& members = kSetting.look.ground;
  const GroundSettings& ground = panel.settings.look.ground;
  if (!fold("The ground", ground.mode == kNone ? "" : ground_entries()[ground.mode.index].name))
    return;
  setting_rows(panel, {{members.mode, "Ground"}});
  if (ground.mode != kNone)
    setting_rows(panel, {{members.palette, "Its palette"}, {members.level, "Night to day", "×"}});
  if (ground.kind() == GroundKind::kSky) setting_rows(panel, {{members.sun, "Height of the sun"}});
}

void dye_fold(const Panel& panel) {
  const DyeSettings& members = kSetting.look.dye;
  const DyeSettings& dye = panel.settings.look.dye;
  if (!fold("Dyes", dye.in_use() ? "on" : "")) return;
  if (!dye.picture) setting_rows(panel, {{members.on, "Three dyes"}});
  picture_rows(panel, members.picture, FileChoice::kDye);
  if (dye.picture) setting_rows(panel, {{members.pour, "How fast it pours"}});
}

}  // namespace

void colour_panel(const Panel& panel, PanelState& state) {
  constexpr int kColumns = 4;
  if (state.palette_editor) {
    if (!state.palette_editor->draw(panel)) state.palette_editor.reset();
    return;
  }
  const PaletteSettings& palette = panel.settings.look.palette;
  ImGui::InvisibleButton("now", {free_width() - ems(13.6F), ImGui::GetFrameHeight()});
  draw_strip(panel.show.colours, last_item());
  tooltip(palette.name->label());
  learnable(panel, "set palette.name");
  ImGui::SameLine();
  if (button(Icon::kEdit, "Edit", ems(4.8F))) state.palette_editor.emplace();
  tooltip("Make a palette of your own from this one");
  ImGui::SameLine();
  request_button(panel, Icon::kDice, "Random", Action::kRandomPalette, control_width(free_width()));
  reset_button(panel, row_of(kSetting.look.palette.name));
  setting_rows(panel, {{kSetting.look.palette.hue, "Shift the colours", "°"}});
  ground_fold(panel);
  dye_fold(panel);
  if (fold("Moving colours")) {
    setting_rows(panel, {{kSetting.look.palette.cycle, "Travel"},
                         {kSetting.look.palette.pulse, "Flare on the beat"},
                         {kSetting.palette_fade, "Cross-fade", " s"}});
  }
  if (fold("A second palette", second_palette_in_use(panel.settings))) {
    setting_rows(panel, {{kSetting.look.palette.second, "Palette"},
                         {kSetting.look.palette.spread, "How much"},
                         {kSetting.look.palette.layout, "Where"}});
  }
  ImGui::Spacing();

  const float width = share_of_line(kColumns);
  int count = 0;
  for (const PaletteRef& offered : own_palettes_first(*panel.show.library)) {
    if (count++ % kColumns != 0) ImGui::SameLine();
    palette_tile(panel, offered, width);
  }
}

}  // namespace emberscope
