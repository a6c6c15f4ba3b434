#include <fmt/format.h>

#include "ui/panels/panels.hpp"
#include "ui/placement.hpp"

namespace emberscope {
namespace {

void display_picker(const Panel& panel) {
  const auto name_of = [](int display) {
    SDL_Rect bounds{};
    SDL_GetDisplayBounds(display, &bounds);
    const char* name = SDL_GetDisplayName(display);
    return fmt::format("{}: {}, {} × {}", display, name ? name : "", bounds.w, bounds.h);
  };
  const int current = existing_display(panel.settings.window.display);
  row_label("display");
  if (ImGui::BeginCombo("##display", name_of(current).c_str())) {
    for (int display = 0; display < SDL_GetNumVideoDisplays(); ++display) {
      if (choice(name_of(display), {}, display == current))
        panel.send(set("window.display", display));
    }
    ImGui::EndCombo();
  }
  learnable(panel, "next window.display");
}

}  // namespace

void setup_panel(const Panel& panel, PanelState& /*state*/) {
  const ControllerStatus& controllers = panel.view.controllers;
  heading("Screen");
  setting_row(panel, "window.fullscreen", "full screen");
  display_picker(panel);
  setting_row(panel, "window.desk", "separate desk");
  setting_row(panel, "window.rows", "most rows");
  setting_row(panel, "window.overlay", "frame rate");

  heading("Capture");
  action_button(panel, "Screenshot", Action::kScreenshot, "screenshot");
  ImGui::SameLine();
  action_button(panel, panel.view.recording ? "Stop recording" : "Record", Action::kRecord,
                "record");

  heading("MIDI");
  for (const std::string& port : controllers.midi_ports) text(port);
  if (controllers.midi_ports.empty()) text("No controller. Plug one in at any time.");
  text("Right-click any control to learn a knob or pad.", kFaint);
  for (const auto& [control, effect] : controllers.midi_bindings) {
    ImGui::PushID(control.c_str());
    row_label(control);
    if (ImGui::Button("Forget")) panel.requests.forget = control;
    ImGui::SameLine();
    text(effect);
    ImGui::PopID();
  }

  heading("OSC");
  text(controllers.osc_port == 0 ? "Off. Start with --osc PORT to turn it on."
                                 : fmt::format("Listening on UDP port {}.", controllers.osc_port));
  if (!controllers.osc_problem.empty()) text("Last refused: " + controllers.osc_problem, kAlarm);
}

}  // namespace emberscope
