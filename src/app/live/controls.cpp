#include "app/live/controls.hpp"

#include "app/user_library.hpp"
#include "emberscope/control/words.hpp"

namespace emberscope {

Bindings read_user_bindings(const Folders& folders, const Library& library, Problems& problems) {
  const Loader loader = file_loader(library, folders.config);
  Bindings bindings{load_keys(folders.keys(), library, problems), {}};
  read_bindings(folders.midi(), problems, [&](auto control, auto words) {
    bindings.midi.bind(parse_midi_control(control), words, {library, &loader});
  });
  return bindings;
}

Controls::Controls(Bindings bindings, std::optional<OscServer> osc, CommandQueue& commands,
                   Autosave& autosave, Notices& notices)
    : commands_(commands), autosave_(autosave), notices_(notices), osc_(std::move(osc)) {
  rebind(std::move(bindings));
  if (osc_) status_.osc_port = osc_->port();
}

void Controls::poll(const Requests& requests, const Engine& engine) {
  if (osc_) poll_osc(engine.library());
  if (requests.learn) status_.learning = *requests.learn;
  // The file is watched, so the change comes back through `rebind`.
  if (requests.forget) autosave_.save_midi_binding(*requests.forget, "");
  poll_midi(engine.library());
  for (const KeyPress& key : requests.keys) {
    if (const auto command = bindings_.keys.press(key))
      commands_.push(Origin::kController, *command);
  }
}

CommandHelp Controls::help_for(const Command& command) const {
  CommandHelp help{.effect = describe(command), .words = words_for(command)};
  const auto line = std::ranges::find(status_.keys, help.effect, &ControlHelp::effect);
  if (line != status_.keys.end()) help.key = line->control.substr(0, line->control.find(", "));
  return help;
}

void Controls::rebind(Bindings bindings) {
  bindings_ = std::move(bindings);
  status_.keys = bindings_.keys.help();
  status_.midi_bindings = bindings_.midi.list();
}

void Controls::poll_osc(const Library& library) {
  Commands received;
  osc_->poll(library, received);
  for (const Command& command : received) {
    commands_.push(is_sensitive(command) ? Origin::kNetwork : Origin::kUser, command);
  }
  status_.osc_problem = osc_->last_problem();
}

void Controls::poll_midi(const Library& library) {
  status_.midi_ports = midi_.port_names();
  for (const MidiEvent& event : midi_.take()) {
    if (!status_.learning.empty()) {
      learn(event.control, library);
    } else if (const auto command = bindings_.midi.translate(event, library)) {
      commands_.push(Origin::kController, *command);
    }
  }
}

void Controls::learn(const MidiControl& control, const Library& library) {
  const std::string words = std::exchange(status_.learning, {});
  Problems problems;
  attempt(problems, [&] {
    bindings_.midi.bind(control, words, {library});
    status_.midi_bindings = bindings_.midi.list();
    autosave_.save_midi_binding(to_text(control), words);
    notices_.tell(fmt::format("{} now does: {}", to_text(control), words));
  });
  notices_.warn(problems);
}

}  // namespace emberscope
