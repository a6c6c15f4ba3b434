#include <fmt/format.h>

#include "ui/panels/panels.hpp"

namespace emberscope {
namespace {

void display_picker(const Panel& panel) {
  const int wanted = panel.settings.window.display;
  const int current = wanted < std::ssize(panel.displays) ? wanted : 0;
  if (begin_picker(panel.displays[current], row_label("Display"))) {
    for (int display = 0; display < std::ssize(panel.displays); ++display) {
      if (choice(panel.displays[display], {}, display == current))
        panel.send(set(kSetting.window.display, display));
    }
    ImGui::EndCombo();
  }
  learnable(panel, "next window.display");
}

/// Where there is nothing to choose, only their names.
void midi_port_rows(const Panel& panel) {
  using State = MidiPortStatus::State;
  const ControllerStatus& controllers = panel.now.controllers;
  const MidiPortChoice named = parse_midi_ports(panel.settings.midi_ports);
  for (const auto& [name, state] : controllers.midi_ports) {
    ImGui::Dummy({free_width() - ems(3), ImGui::GetFrameHeight()});
    draw_text(state == State::kBusy ? name + ": another program has it" : name, last_item(),
              state == State::kBusy ? kAlarm : kInk);
    if (!named && !controllers.midi_ports_exclusive) continue;
    ImGui::SameLine();
    ImGui::PushID(name.c_str());
    if (switch_button(state != State::kNotChosen)) {
      std::set<std::string> chosen = named.value_or(std::set<std::string>{});
      for (const MidiPortStatus& port : controllers.midi_ports) {
        if (!named && port.state != State::kNotChosen) chosen.insert(port.name);
      }
      if (chosen.erase(name) == 0) chosen.insert(name);
      panel.send(set(kSetting.midi_ports, midi_ports_text(chosen)));
    }
    ImGui::PopID();
  }
}

void controller_rows(const Panel& panel) {
  const ControllerStatus& controllers = panel.now.controllers;
  midi_port_rows(panel);
  if (controllers.midi_ports.empty()) text("No MIDI controller. Plug one in at any time.");
  setting_rows(panel, {{kSetting.midi_clock, "Follow MIDI clock"}});
  text("Right-click any control to give it a knob or a pad.", kFaint);
  for (const ControlHelp& binding : controllers.midi_bindings) {
    ImGui::Dummy({row_label(binding.control), ImGui::GetFrameHeight()});
    draw_text(binding.effect, last_item(), kFaint);
    ImGui::SameLine(0, 0);
    if (icon_button(binding.control.c_str(), Icon::kClose, ImGui::GetFrameHeight(), kFaint))
      forget(panel, binding);
    tooltip("Forget");
  }
  text(controllers.osc_port == 0
           ? "OSC is off. Start with --osc PORT to turn it on."
           : fmt::format("OSC listens on UDP port {}.", controllers.osc_port));
  if (!controllers.osc_problem.empty()) text("Last refused: " + controllers.osc_problem, kAlarm);
}

}  // namespace

void setup_panel(const Panel& panel, PanelState& state) {
  heading("Phone");
  phone_rows(panel, state.phone_code);
  heading("Lights");
  lights_rows(panel, state.lights);
  heading("Screen");
  display_picker(panel);
  setting_rows(panel, {{kSetting.window.fullscreen, "Full screen"},
                       {kSetting.window.span, "Span all displays"},
                       {kSetting.window.desk, "Desk"},
                       {kSetting.window.on_top, "Stay on top"},
                       {kSetting.window.borderless, "No frame"}});

  heading("Sound");
  sound_rows(panel);
  if (fold("MIDI and OSC")) controller_rows(panel);
  if (fold("Sharpness and frame rate"))
    setting_rows(
        panel, {{kSetting.window.rows, "Most rows"}, {kSetting.window.overlay, "Show frame rate"}});
  if (button(Icon::kHelp, "Help with the mouse and keys", free_width()))
    panel.send(toggle(kSetting.window.help));
}

}  // namespace emberscope
