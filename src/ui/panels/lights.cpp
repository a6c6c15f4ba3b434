#include <fmt/format.h>

#include <algorithm>

#include "ui/panels/panels.hpp"

namespace emberscope {
namespace {

/// A small preview, the name, which opens the rest, and a switch. Says whether it is to be removed.
bool light_rows(const Panel& panel, const LightStatus& status, RoomLight& light, int place,
                LightsState& state) {
  const bool open = state.opened == place;
  const float height = ImGui::GetFrameHeight();
  if (ImGui::InvisibleButton("light", {free_width() - ems(3), height}))
    state.opened = open ? -1 : place;
  const Box line = last_item();
  if (ImGui::IsItemHovered()) fill_box(line, kGlint);
  draw_icon(open ? Icon::kDown : Icon::kRight, {line.corner, {height, height}}, kFaint);
  draw_text(light.title(), {moved(line.corner, height, 0), moved(line.size, -height - ems(5), 0)},
            status.problem.empty() ? kInk : kAlarm);
  if (!open && light.on)
    light_preview(status, {moved(line.at(1, 0), -ems(4.5F), 0), {ems(4.5F), height}});
  ImGui::SameLine();
  if (switch_button(light.on)) light.on = !light.on;
  if (!status.problem.empty())
    text(fmt::format("Not reached: {}. It joins in when it is back.", status.problem), kAlarm);
  if (!open) return false;
  light_editor(panel, status, light, state);
  ImGui::SameLine();
  const bool removed = button(Icon::kDelete, "Remove", free_width());
  ImGui::Separator();
  return removed;
}

/// A device that is known by its serial number keeps its settings at a new address.
void found_rows(const LightsStatus& status, RoomLights& lights) {
  for (const RoomLight& found : status.found) {
    if (std::ranges::count(lights, found.address, &RoomLight::address) > 0) continue;
    const auto known = std::ranges::find_if(lights, [&](const RoomLight& light) {
      return !found.serial.empty() && light.serial == found.serial;
    });
    ImGui::PushID(found.address.device.host.c_str());
    ImGui::Dummy({free_width() - ems(8.4F), ImGui::GetFrameHeight()});
    draw_text(fmt::format("{}, {} LEDs", found.title(), found.count), last_item(), kInk);
    tooltip(found.address.device.host);
    ImGui::SameLine();
    if (known == lights.end()) {
      if (button(Icon::kAdd, "Add", free_width())) lights.push_back(found);
    } else if (button(Icon::kBlank, "Use new address", free_width())) {
      known->address.device.host = found.address.device.host;
    }
    ImGui::PopID();
  }
}

}  // namespace

void lights_rows(const Panel& panel, LightsState& state) {
  using Search = LightsStatus::Search;
  const LightsStatus& status = panel.now.lights;
  RoomLights before;
  RoomLights lights;
  for (int place = 0; place < std::ssize(status.lights); ++place) {
    RoomLight light = before.emplace_back(status.lights[place].light);
    ImGui::PushID(place);
    if (!light_rows(panel, status.lights[place], light, place, state)) lights.push_back(light);
    ImGui::PopID();
  }

  found_rows(status, lights);
  if (status.search == Search::kDone && status.found.empty())
    text("No WLED device answered. Type its address, which its own app shows.", kFaint);
  ImGui::BeginDisabled(status.search == Search::kUnderWay);
  if (button(Icon::kLight, status.search == Search::kUnderWay ? "Looking…" : "Find lights",
             ems(7.6F)))
    panel.send(ProgramAction::kFindLights);
  ImGui::EndDisabled();
  tooltip("Looks for WLED strips and matrices on the network");
  ImGui::SameLine();
  if (RoomLight light; text_entry("Or type an address", "Add", state.new_address) &&
                       take_typed_address(state.new_address, light, state)) {
    lights.push_back(light);
    state.new_address.clear();
  }
  if (!state.refusal.empty()) text(state.refusal, kAlarm);

  if (lights.size() != before.size())
    state.opened = lights.size() > before.size() ? static_cast<int>(before.size()) : -1;
  if (lights != before) panel.send(SetLights{lights});
}

}  // namespace emberscope
