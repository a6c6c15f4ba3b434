#include <fmt/format.h>

#include "ui/panels/panels.hpp"
#include "ui/windows/placement.hpp"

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
  if (begin_picker(name_of(current), row_label("Display"))) {
    for (int display = 0; display < SDL_GetNumVideoDisplays(); ++display) {
      if (choice(name_of(display), {}, display == current))
        panel.send(set("window.display", display));
    }
    ImGui::EndCombo();
  }
  learnable(panel, "next window.display");
}

void controller_rows(const Panel& panel) {
  const ControllerStatus& controllers = panel.view.controllers;
  for (const std::string& port : controllers.midi_ports) text(port);
  if (controllers.midi_ports.empty()) text("No MIDI controller. Plug one in at any time.");
  setting_rows(panel, {{"midi.clock", "Follow its clock"}});
  text("Right-click any control to give it a knob or a pad.", kFaint);
  for (const ControlHelp& binding : controllers.midi_bindings) {
    ImGui::Dummy({row_label(binding.control), ImGui::GetFrameHeight()});
    draw_text(binding.effect, last_item(), kFaint);
    ImGui::SameLine(0, 0);
    if (icon_button(binding.control.c_str(), Icon::kClose, ImGui::GetFrameHeight(), kFaint))
      panel.requests.forget = binding.control;
    tooltip("Forget");
  }
  text(controllers.osc_port == 0
           ? "OSC is off. Start with --osc PORT to turn it on."
           : fmt::format("OSC listens on UDP port {}.", controllers.osc_port));
  if (!controllers.osc_problem.empty()) text("Last refused: " + controllers.osc_problem, kAlarm);
}

}  // namespace

void setup_panel(const Panel& panel, PanelState& /*state*/) {
  heading("Screen");
  display_picker(panel);
  setting_rows(panel, {{"window.fullscreen", "Full screen"},
                       {"window.span", "Span all displays"},
                       {"window.desk", "Second window"},
                       {"window.on_top", "Stay on top"},
                       {"window.borderless", "No frame"}});

  heading("Sound");
  sound_rows(panel);
  if (fold("MIDI and OSC")) controller_rows(panel);
  if (fold("Sharpness and frame rate"))
    setting_rows(panel, {{"window.rows", "Most rows"}, {"window.overlay", "Show the rate"}});
  if (button(Icon::kHelp, "Help with the mouse and keys", free_width()))
    panel.send(toggle("window.help"));
}

}  // namespace emberscope
