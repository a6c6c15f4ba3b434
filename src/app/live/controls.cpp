#include "app/live/controls.hpp"

#include "app/user_library.hpp"
#include "emberscope/base/overloaded.hpp"
#include "emberscope/control/words/words.hpp"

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
  if (requests.forget) {
    autosave_.save_midi_binding(*requests.forget, "");
    new_knob_.reset();
  }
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
  for (const MidiMessage& message : midi_.take()) {
    std::visit(Overloaded{[&](const MidiEvent& event) { take_event(event, library); },
                          [&](const ClockMessage& timing) { clock_.hear(timing); }},
               message);
  }
  status_.clock_runs = clock_count().has_value();
}

void Controls::take_event(const MidiEvent& event, const Library& library) {
  constexpr int kFirstModeMessage =
      120;  // Such as "all notes off", which a sequencer sends at a stop.
  const bool is_knob = event.control.kind == MidiControl::Kind::kKnob;
  if (status_.learning.empty()) {
    watch_new_knob(event, library);
    if (const auto command = bindings_.midi.translate(event, library))
      commands_.push(Origin::kController, *command);
  } else if (!is_knob || event.control.number < kFirstModeMessage || event.value != 0) {
    const std::string words = std::exchange(status_.learning, {});
    learn(event.control, words, library);
    new_knob_ =
        is_knob ? std::optional{NewKnob{event.control, words, {event.value}}} : std::nullopt;
  }
}

void Controls::watch_new_knob(const MidiEvent& event, const Library& library) {
  if (!new_knob_ || event.control != new_knob_->control) return;
  new_knob_->values.push_back(event.value);
  const auto kind = kind_of_knob(new_knob_->values);
  if (!kind) return;
  if (*kind != event.control.kind)
    learn({*kind, event.control.channel, event.control.number}, new_knob_->words, library);
  new_knob_.reset();
}

void Controls::learn(const MidiControl& control, const std::string& words, const Library& library) {
  Problems problems;
  attempt(problems, [&] {
    const auto replaced = bindings_.midi.bound_as(control.as_sent());
    bindings_.midi.bind(control, words, {library});
    if (replaced) autosave_.save_midi_binding(to_text(*replaced), "");
    status_.midi_bindings = bindings_.midi.list();
    autosave_.save_midi_binding(to_text(control), words);
    notices_.tell(fmt::format("{} now does: {}", to_text(control), words));
  });
  notices_.warn(problems);
}

}  // namespace emberscope
