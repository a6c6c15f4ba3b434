#include "app/live/controls.hpp"

#include "app/user_library.hpp"
#include "emberscope/audio/sound.hpp"

namespace emberscope {

Bindings read_user_bindings(const Folders& folders, const Library& library, Problems& problems) {
  const Loader loader = file_loader(library, folders.config);
  Bindings bindings{load_keys(folders.keys(), library, problems), {}};
  read_bindings(folders.midi(), problems, [&](auto control, auto words) {
    bindings.midi.bind(parse_midi_control(control), words, {library, &loader});
  });
  return bindings;
}

Controls::Controls(House& house, Bindings bindings, Cues cues, std::string_view osc)
    : house_(house), cues_(std::move(cues)) {
  rebind(std::move(bindings));
  if (osc.empty()) return;
  blame("--osc", [&] { osc_.emplace(osc); });
  status_.osc_port = osc_->port();
}

Commands Controls::gather(const Requests& requests, const Engine& engine, int ticks) {
  Commands& commands = house_.commands;
  commands.insert(commands.end(), requests.commands.begin(), requests.commands.end());
  cues_.take_due(engine.ticks() + ticks - 1, commands);
  for (std::string& title : now_playing_.take()) {
    if (engine.settings().source == kSystemSource)
      commands.emplace_back(NewTrack{{std::move(title)}});
  }
  if (osc_) {
    osc_->poll(engine.library(), commands);
    status_.osc_problem = osc_->last_problem();
  }

  if (requests.learn) status_.learning = *requests.learn;
  if (requests.forget) store_midi(*requests.forget, "");
  status_.midi_ports = midi_.port_names();
  Commands performed;
  for (const MidiEvent& event : midi_.take()) {
    if (!status_.learning.empty()) {
      const std::string words = std::exchange(status_.learning, {});
      Problems problems;
      attempt(problems, [&] { bindings_.midi.bind(event.control, words, {engine.library()}); });
      house_.warn(problems);
      store_midi(to_text(event.control), words);
      house_.tell(fmt::format("{} now does: {}", to_text(event.control), words));
    } else if (const auto command = bindings_.midi.translate(event, engine.library())) {
      performed.push_back(*command);
    }
  }
  for (const KeyPress& press : requests.keys) {
    // Escape closes the help before it does anything else.
    const bool closes_help = engine.settings().window.help && press.chord == Chord{"Escape"};
    const auto command = closes_help ? set("window.help", false) : bindings_.keys.press(press);
    if (command) performed.push_back(*command);
  }
  commands.insert(commands.end(), performed.begin(), performed.end());
  return performed;
}

void Controls::rebind(Bindings bindings) {
  bindings_ = std::move(bindings);
  status_.keys = bindings_.keys.help();
  status_.midi_bindings = bindings_.midi.list();
}

/// The file is watched, so the change comes back through `rebind`.
void Controls::store_midi(const std::string& control, const std::string& words) {
  house_.errands.send([path = house_.folders.midi(), control, words] {
    store_binding(path, control, words);
    return nullptr;
  });
}

}  // namespace emberscope
