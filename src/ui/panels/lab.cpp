#include <fmt/format.h>

#include "ui/panels/panels.hpp"

namespace emberscope {
namespace {

/// Editing a built-in flame starts a custom one from it.
void send_custom(const Panel& panel, const Stencil& stencil, int divisor) {
  if (stencil.magnitude() > Stencil::kHeaviest) return;
  const auto custom = std::ranges::find(flames(), FlameKind::kCustom, &Flame::kind);
  panel.send(
      set(kSetting.look.flame.mode, Mode{static_cast<std::size_t>(custom - flames().begin())}));
  panel.send(set(kSetting.look.flame.stencil, stencil));
  panel.send(set(kSetting.look.flame.divisor, divisor));
}

void stencil_grid(const Panel& panel, const FlameRule& rule) {
  ImGui::BeginGroup();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ems(0.15F), ems(0.15F)});
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
  for (std::size_t i = 0; i < rule.stencil.weights.size(); ++i) {
    const int weight = rule.stencil.weights[i];
    if (i % Stencil::kSide != 0) ImGui::SameLine();
    ImGui::PushStyleColor(ImGuiCol_Button,
                          weight == 0 ? kWell : ImGui::GetColorU32(ImGuiCol_ButtonActive));
    ImGui::Button(fmt::format("{}###{}", weight == 0 ? "" : std::to_string(weight), i).c_str(),
                  {ems(1.7F), ems(1.7F)});
    ImGui::PopStyleColor();
    if (i == rule.stencil.weights.size() / 2) {
      ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), kInk,
                                          ems(0.2F));
    }
    if (ImGui::IsItemClicked(ImGuiMouseButton_Left) ||
        ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
      Stencil edited = rule.stencil;
      edited.weights[i] += ImGui::IsItemClicked(ImGuiMouseButton_Left) ? 1 : -1;
      send_custom(panel, edited, rule.divisor);
    }
  }
  ImGui::PopStyleVar(2);
  ImGui::EndGroup();
}

void decay_plot(FlameRule rule, float cooling) {
  rule.cooling = round_to_int(cooling);
  std::array<float, kDivSub.size()> heats{};
  for (std::size_t sum = 0; sum < heats.size(); ++sum)
    heats[sum] = next_heat(rule, static_cast<int>(sum));
  ImGui::SetNextItemWidth(-1);
  ImGui::PlotLines("##decay", heats.data(), heats.size(), 0, "new heat for sums 0 to 1023", 0, 300,
                   {0, ems(9.1F)});
}

void stencil_editor(const Panel& panel, const FlameRule& rule) {
  text(
      "The framed cell becomes the weighted sum of the others, divided, less the cooling. "
      "Click adds weight; right-click takes it away.",
      kFaint);
  stencil_grid(panel, rule);
  ImGui::SameLine();
  decay_plot(rule, panel.settings.look.flame.cooling);
  ImGui::SetNextItemWidth(row_label("Divisor"));
  int divisor = rule.divisor;
  if (ImGui::InputInt("##divisor", &divisor))
    send_custom(panel, rule.stencil, std::clamp(divisor, 1, kLargestDivisor));
}

void feed_switches(const Panel& panel, LabState& state) {
  const Look& look = panel.settings.look;
  const bool fed = look.wave.mode != kNone || look.wave2.mode != kNone || look.edge.mode != kNone;
  row_label("Music feeds it");
  if (!switch_button(fed)) return;
  if (fed) state.fed_look = look;
  const Look next = fed ? Look{} : state.fed_look;
  panel.send(set(kSetting.look.wave.mode, next.wave.mode));
  panel.send(set(kSetting.look.wave2.mode, next.wave2.mode));
  panel.send(set(kSetting.look.edge.mode, next.edge.mode));
}

}  // namespace

void lab_panel(const Panel& panel, PanelState& state) {
  heading("Start from");
  const float half = share_of_line(2);
  int count = 0;
  for (const SceneRef& scene : panel.show.library->scenes) {
    if (scene->role != Role::kStudy) continue;
    if (count++ % 2 == 1) ImGui::SameLine();
    if (button(Icon::kBlank, scene->title(), half, scene->name == panel.show.scene->name)) {
      panel.send(ShowScene{scene});
      panel.send(set(kSetting.director.on, false));
    }
    tooltip(scene->description);
  }

  heading("Run");
  const float quarter = share_of_line(4);
  const bool paused = panel.settings.paused;
  request_button(panel, Icon::kBlank, paused ? "Resume" : "Pause", toggle(kSetting.paused), quarter,
                 paused);
  ImGui::SameLine();
  request_button(panel, Icon::kBlank, "Step", Action::kStep, quarter);
  ImGui::SameLine();
  request_button(panel, Icon::kBlank, "Reset", Action::kReset, quarter);
  ImGui::SameLine();
  request_button(panel, Icon::kBlank, "Palette", step_on(kSetting.look.palette.name), quarter);
  row_label("The mouse");
  constexpr std::array<std::string_view, 2> kUses{"paints heat", "inspects"};
  state.lab.painting = choice_buttons(kUses, state.lab.painting ? 0 : 1, free_width()) == 0;
  feed_switches(panel, state.lab);
  if (panel.settings.look.mirror != kNone &&
      button(Icon::kBlank, "Take the mirror away, to see the field itself", free_width())) {
    panel.send(set(kSetting.look.mirror, kNone));
  }

  heading("The rule");
  setting_rows(panel, {{kSetting.look.flame.mode, "Flame"}});
  const Forecast forecast = panel.pictures.forecast(0, 0);
  if (const auto* stencil = std::get_if<StencilForecast>(&forecast))
    stencil_editor(panel, stencil->rule);
  if (std::holds_alternative<DoomForecast>(forecast)) {
    text(
        "Each cell hands its heat to the row above, a little to one side, and may lose 1 on the "
        "way.",
        kFaint);
  }
  flame_rows(panel);
  save_scene_row(panel, state);
}

void lab_bench(const Panel& panel, LabState& state, const Box& picture) {
  const ImVec2 mouse = ImGui::GetMousePos();
  if (ImGui::IsMouseDown(ImGuiMouseButton_Left) && !ImGui::GetIO().WantCaptureMouse &&
      ImGui::IsMousePosValid()) {
    const Vec2 at{saturate((mouse.x - picture.corner.x) / picture.size.x),
                  saturate((mouse.y - picture.corner.y) / picture.size.y)};
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) state.last_painted = at;
    if (state.painting) {
      panel.send(Paint{std::exchange(state.last_painted, at), at, 0.02F});
    } else {
      state.inspected = at;
    }
  }
  const ImVec2 spot = picture.at(state.inspected.x, state.inspected.y);
  ImGui::GetBackgroundDrawList()->AddCircle(spot, ems(0.6F), IM_COL32_BLACK, 0, ems(0.3F));
  ImGui::GetBackgroundDrawList()->AddCircle(spot, ems(0.6F), kCool, 0, ems(0.12F));
  draw_inspector(panel, state.inspected);
}

}  // namespace emberscope
