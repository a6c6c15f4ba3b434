#include "app/application/bindings.hpp"

#include <utility>

#include "app/user_library.hpp"

namespace emberscope {

BindingTables read_user_bindings(const Folders& folders, const Library& library,
                                 Problems& problems) {
  const Loader loader = file_loader(library, folders.config);
  BindingTables tables{load_keys(folders.keys(), library, problems), {}};
  read_bindings(folders.midi(), problems, [&](auto control, auto words) {
    tables.midi.apply(parse_midi_binding(parse_midi_control(control), words, {library, &loader}));
  });
  return tables;
}

std::optional<Request> Bindings::translate(const MidiEvent& event, const Library& library) {
  if (learning_.empty()) {
    if (auto rebinding = watch_new_knob(event, library)) return rebinding;
    return tables_.midi.translate(event, library);
  }
  // Such as "all notes off", which a sequencer sends at a stop.
  constexpr int kFirstModeMessage = 120;
  const bool is_knob = event.control.kind == MidiControl::Kind::kKnob;
  if (is_knob && event.control.number >= kFirstModeMessage && event.value == 0) return std::nullopt;
  const std::string words = std::exchange(learning_, {});
  const BindMidi bind = parse_midi_binding(event.control, words, {library});
  new_knob_ = is_knob ? std::optional{NewKnob{event.control, words, {event.value}}} : std::nullopt;
  return bind;
}

Changes Bindings::apply(const BindMidi& bind) {
  const BindingChange change{bind.sent, tables_.midi.binding_of(bind.sent), bind.binding};
  tables_.midi.apply(bind);
  if (bind.binding) {
    notices_.tell(
        fmt::format("{} now does: {}", to_text(bind.binding->control), bind.binding->words));
  } else {
    new_knob_.reset();
  }
  return {{change}};
}

void Bindings::replace(BindingTables tables) {
  tables_ = std::move(tables);
  key_help_ = tables_.keys.help();
}

std::optional<Request> Bindings::watch_new_knob(const MidiEvent& event, const Library& library) {
  if (!new_knob_ || event.control != new_knob_->control) return std::nullopt;
  new_knob_->values.push_back(event.value);
  const auto kind = kind_of_knob(new_knob_->values);
  if (!kind) return std::nullopt;
  const std::string words = std::exchange(new_knob_, std::nullopt)->words;
  if (*kind == event.control.kind) return std::nullopt;
  return parse_midi_binding({*kind, event.control.channel, event.control.number}, words, {library});
}

}  // namespace emberscope
