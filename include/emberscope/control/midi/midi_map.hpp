#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "emberscope/control/keys/chord.hpp"
#include "emberscope/control/midi/midi.hpp"
#include "emberscope/engine/command.hpp"

namespace emberscope {

/// Which knob or pad gives which command.
class MidiMap {
 public:
  /// The words are a cue's, or "set KEY" alone, for which the knob gives the value. Throws an
  /// Error.
  void bind(const MidiControl& control, std::string_view words, const Lookup& lookup);
  std::optional<Command> translate(const MidiEvent& event, const Library& library);
  /// How whatever sends as `sent` is bound, if it is.
  std::optional<MidiControl> bound_as(const MidiControl& sent) const;
  /// The effects are the bound words.
  std::vector<ControlHelp> list() const;

 private:
  struct Binding {
    MidiControl control;
    std::string words;
    Command press;
    const Setting* dial = nullptr;
    float last_share = 0;
  };

  std::map<MidiControl, Binding> bindings_;  ///< By what they send as.
};

/// What sends these values one after another, once they show it. A knob with ends never sends one
/// value twice running, and an encoder mostly does.
std::optional<MidiControl::Kind> kind_of_knob(std::span<const int> values);

}  // namespace emberscope
