#include <fmt/format.h>
#include <fmt/ranges.h>

#include "ui/panels/panels.hpp"

namespace emberscope {
namespace {

constexpr int kAround = 4;  // Cells on each side of the inspected one.

/// The cells around the inspected one, enlarged.
class Magnifier {
 public:
  /// `pitch` is the field's pixels from one cell to the next. Dragging moves `inspected`.
  Magnifier(Vec2& inspected, Vec2 pitch, Size field) : corner_(ImGui::GetCursorScreenPos()) {
    ImGui::InvisibleButton("cells", {side_ * (2 * kAround + 1), side_ * (2 * kAround + 1)});
    const ImVec2 drag = ImGui::GetIO().MouseDelta;
    if (!ImGui::IsItemActive() || ImGui::IsItemActivated()) return;
    inspected = {saturate(inspected.x - drag.x / side_ * pitch.x / real(field.width)),
                 saturate(inspected.y - drag.y / side_ * pitch.y / real(field.height))};
  }

  /// `heat_at(dx, dy)` gives the number in a cell, and `scale` times that is its colour.
  template <typename HeatAt>
  void fill(const Colours& colours, int scale, HeatAt heat_at) const {
    for (int dy = -kAround; dy <= kAround; ++dy) {
      for (int dx = -kAround; dx <= kAround; ++dx) {
        const int heat = heat_at(dx, dy);
        const Colour colour = colours[heat * scale];
        const std::string number = std::to_string(heat);
        const float width = ImGui::CalcTextSize(number.c_str()).x;
        draw().AddRectFilled(cell(dx, dy), moved(cell(dx + 1, dy + 1), -1, -1),
                             screen_colour(colour));
        draw().AddText(moved(cell(dx, dy), (side_ - width) / 2, (side_ - ems(1)) / 2),
                       colour.red + 3 * colour.green > 480 ? IM_COL32_BLACK : kInk, number.c_str());
      }
    }
  }

  void frame(int dx, int dy, ImU32 colour) const {
    if (std::abs(dx) > kAround) return;
    const ImVec2 near = moved(cell(dx, dy), 1, 1);
    const ImVec2 far = moved(cell(dx + 1, dy + 1), -2, -2);
    draw().AddRect(near, far, IM_COL32_BLACK, 0, 0, ems(0.25F));
    draw().AddRect(near, far, colour, 0, 0, ems(0.13F));
  }

 private:
  static ImDrawList& draw() { return *ImGui::GetWindowDrawList(); }
  ImVec2 cell(int dx, int dy) const {
    return moved(corner_, side_ * real(dx + kAround), side_ * real(dy + kAround));
  }

  ImVec2 corner_;
  float side_ = nearest(ems(2.1F));
};

void explain(const Panel& panel, const StencilForecast& forecast, Vec2& inspected, int x, int y) {
  const Field& field = panel.pictures.field;
  const FlameRule& rule = forecast.rule;
  const Magnifier magnifier{inspected, Vec2{1, 1} * real(rule.reach), field.size()};
  magnifier.fill(panel.show.colours, 1, [&](int dx, int dy) {
    return field.at(x + dx * rule.reach, y + dy * rule.reach);
  });
  magnifier.frame(0, 0, kInk);
  std::vector<std::string> terms;
  for (const Tap& tap : forecast.taps) {
    magnifier.frame(tap.dx / rule.reach, tap.dy / rule.reach, kCool);
    const int heat = field.at(x + tap.dx, y + tap.dy);
    const bool plain = tap.weight == 1 || rule.combine == Combine::kOr;
    terms.push_back(plain ? std::to_string(heat) : fmt::format("{}×{}", tap.weight, heat));
  }
  text(fmt::format("Pixel {}, {} holds {}", x, y, field.at(x, y)));
  text(rule.combine == Combine::kOr
           ? fmt::format("{}, weighted, is {}", fmt::join(terms, " OR "), forecast.sum)
           : fmt::format("It reads {} = {}", fmt::join(terms, " + "), forecast.sum),
       kCool);
  text(fmt::format("table[{0}] = {0} / {1} - {2}, rounded down", forecast.sum, rule.divisor,
                   rule.cooling));
  text(fmt::format("Next: {}, before the warp and the wave", forecast.next), kAccent);
}

void explain(const Panel& panel, const DoomForecast& forecast, Vec2& inspected, int /*x*/,
             int /*y*/) {
  const DoomTransfer& transfer = forecast.transfer;
  const DoomGrid& grid = forecast.before;
  const Size field = panel.show.size;
  const int width = grid.size.width;
  const Vec2 pitch = Vec2{1, 1} * (real(field.height) / real(grid.size.height));
  const Magnifier magnifier{inspected, pitch, field};
  magnifier.fill(panel.show.colours, kDoomHeatScale, [&](int dx, int dy) {
    const int y = transfer.y + dy;
    return y >= 0 && y < grid.size.height ? grid.at((transfer.x + dx + width) % width, y) : 0;
  });
  magnifier.frame(0, 0, kInk);
  magnifier.frame((transfer.to_x - transfer.x + width + width / 2) % width - width / 2, -1, kCool);

  const int held = grid.at(transfer.x, transfer.y);
  const int written = transfer.heat - transfer.draw.loss;
  text(fmt::format(
      "Cell {}, {} holds {}{}", transfer.x, transfer.y, held,
      held == transfer.heat ? "" : fmt::format(", and {} when its turn comes", transfer.heat)));
  text(transfer.heat == 0 ? "A cold cell draws nothing"
                          : fmt::format("It draws drift {:+} and loss {}", transfer.draw.drift,
                                        transfer.draw.loss));
  text(fmt::format("It writes {} to cell {}, {}", written, transfer.to_x, transfer.y - 1), kCool);
  text(forecast.finally == written
           ? fmt::format("That cell ends as {}", written)
           : fmt::format("A later cell overwrites that with {}", forecast.finally),
       kAccent);
}

void explain(const Panel& /*panel*/, std::monostate /*none*/, Vec2& /*inspected*/, int /*x*/,
             int /*y*/) {
  text("With no flame, every cell keeps its heat.");
}

}  // namespace

void draw_inspector(const Panel& panel, Vec2& inspected) {
  const Size size = panel.show.size;
  const int x = std::min(static_cast<int>(inspected.x * real(size.width)), size.width - 1);
  const int y = std::min(static_cast<int>(inspected.y * real(size.height)), size.height - 1);
  ImGui::SetNextWindowPos({ems(0.5F), ems(panel.settings.window.desk ? 2.8F : 0.5F)},
                          ImGuiCond_Appearing);
  ImGui::SetNextWindowSize({9 * nearest(ems(2.1F)) + 2 * ImGui::GetStyle().WindowPadding.x, 0});
  ImGui::Begin("inspector", nullptr, ImGuiWindowFlags_NoDecoration);
  ImGui::PushTextWrapPos();
  if (fold("Inspector: drag the cells to move it", {}, true)) {
    std::visit([&](const auto& forecast) { explain(panel, forecast, inspected, x, y); },
               panel.pictures.forecast(x, y));
  }
  ImGui::PopTextWrapPos();
  ImGui::End();
}

}  // namespace emberscope
