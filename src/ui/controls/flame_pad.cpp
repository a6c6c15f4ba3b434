#include "ui/controls/flame_pad.hpp"

#include <fmt/format.h>

#include <array>

namespace emberscope {
namespace {

/// One chevron for embers, two for a flame, three for sparks.
void draw_chevrons(Heading heading, int count, ImU32 colour) {
  constexpr std::array<Vec2, 4> kWays{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
  const Vec2 way = kWays[static_cast<std::size_t>(heading)] * ems(0.26F);
  const ImVec2 corner = ImGui::GetItemRectMin();
  const ImVec2 size = ImGui::GetItemRectSize();
  for (int i = 0; i < count; ++i) {
    const Vec2 tip = Vec2{corner.x + size.x / 2, corner.y + size.y / 2} +
                     way * (real(i) * 1.1F - real(count - 2) * 0.55F);
    std::array<ImVec2, 3> points;
    for (int side = -1; side <= 1; ++side) {
      const Vec2 point = tip - way * real(side * side) + across(way) * (1.3F * real(side));
      points[side + 1] = {point.x, point.y};
    }
    ImGui::GetWindowDrawList()->AddPolyline(points.data(), points.size(), colour, 0, ems(0.12F));
  }
}

}  // namespace

void flame_pad(const Panel& panel, float label_width, float width) {
  struct Row {
    std::string_view label;
    Burn burn;
    int chevrons;
  };
  constexpr std::array kRows{Row{"Flames", Burn::kPlain, 2}, Row{"Embers", Burn::kSubtle, 1},
                             Row{"Sparks", Burn::kFast, 3}};
  const float gap = nearest(ems(0.2F));
  const ImVec2 size{std::floor((width - 3 * gap) / 4), nearest(ems(1.8F))};
  for (std::size_t row = 0; row < kRows.size(); ++row) {
    if (row > 0)
      ImGui::SetCursorScreenPos({ImGui::GetCursorScreenPos().x, last_item().end().y + gap});
    ImGui::Dummy({label_width - gap, size.y});
    draw_text(kRows[row].label, last_item(), kInk);
    for (const Heading heading : {Heading::kUp, Heading::kDown, Heading::kLeft, Heading::kRight}) {
      const Mode mode = classic_flame(heading, kRows[row].burn);
      const Entry& flame = flames()[mode.index].entry;
      const bool chosen = mode == panel.settings.look.flame.mode;
      ImGui::SameLine(0, gap);
      if (ImGui::InvisibleButton(std::string{flame.name}.c_str(), size))
        panel.send(set(kSetting.look.flame.mode, mode));
      Gui::current().note_label(flame.name, last_item());
      fill_box(last_item(), chosen ? kChosen : ImGui::IsItemHovered() ? kRaised : kWell);
      draw_chevrons(heading, kRows[row].chevrons, chosen ? kAccent : kInk);
      if (ImGui::IsItemHovered()) tooltip(flame.description, panel.key_for(Steer{heading}));
      learnable(panel, fmt::format("set flame.mode {}", flame.name));
    }
  }
}

}  // namespace emberscope
