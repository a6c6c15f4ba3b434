#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/application/change.hpp"
#include "app/application/notices/notices.hpp"
#include "emberscope/control/keys/keys.hpp"
#include "emberscope/control/midi/midi_map.hpp"
#include "emberscope/control/snapshot.hpp"
#include "emberscope/files/disk/folders.hpp"

namespace emberscope {

/// What the user's files say about keys and knobs.
struct BindingTables {
  Keys keys;
  MidiMap midi;
};

BindingTables read_user_bindings(const Folders& folders, const Library& library,
                                 Problems& problems);

/// Turns keys and knobs into requests, and learns new knobs.
class Bindings {
 public:
  Bindings(BindingTables tables, Notices& notices) : notices_(notices) {
    replace(std::move(tables));
  }

  std::optional<Request> translate(const KeyPress& key) const { return tables_.keys.press(key); }
  /// While learning, it is one that binds the control. Throws an Error if that cannot be.
  std::optional<Request> translate(const MidiEvent& event, const Library& library);

  void learn(std::string words) { learning_ = std::move(words); }
  Changes apply(const BindMidi& bind);
  void replace(BindingTables tables);

  bool is_learning() const { return !learning_.empty(); }
  bool has_midi() const { return !tables_.midi.empty(); }
  ControllerStatus status() const { return {key_help_, tables_.midi.list(), learning_}; }

 private:
  /// A knob that has just been learnt, and is watched in case it turns out to be endless.
  struct NewKnob {
    MidiControl control;
    std::string words;
    std::vector<int> values;
  };

  std::optional<Request> watch_new_knob(const MidiEvent& event, const Library& library);

  Notices& notices_;
  BindingTables tables_;
  std::vector<ControlHelp> key_help_;
  std::string learning_;
  std::optional<NewKnob> new_knob_;
};

}  // namespace emberscope
