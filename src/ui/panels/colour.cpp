#include "ui/panels/panels.hpp"

namespace emberscope {

void colour_panel(const Panel& panel, PanelState& /*state*/) {
  const PaletteRef& current = panel.settings.look.palette.name;
  const ImVec2 banner{std::max(ImGui::GetContentRegionAvail().x, 1.0F), ems(1.6F)};
  draw_strip(panel.engine.colours(), ImGui::GetCursorScreenPos(), banner);
  ImGui::InvisibleButton("now", banner);
  tooltip(current->name);
  learnable(panel, "set palette.name");
  setting_group(panel, "palette");
  action_button(panel, "Random palette", Action::kRandomPalette, "random-palette");
  ImGui::SameLine();
  text("or drop a palette file here", kFaint);
  ImGui::Separator();

  ImGui::BeginChild("palettes");
  for (const PaletteRef& palette : panel.engine.library().palettes) {
    const ImVec2 strip = moved(ImGui::GetCursorScreenPos(), ems(8), 0);
    const float width = ImGui::GetContentRegionAvail().x - ems(8.3F);
    if (choice(palette->name, {}, palette->name == current->name))
      panel.send(set("palette.name", palette));
    if (ImGui::IsItemVisible()) draw_strip(palette->colours, strip, {width, ems(1)});
    tooltip(palette->description);
    learnable(panel, "set palette.name " + palette->name);
  }
  ImGui::EndChild();
}

}  // namespace emberscope
