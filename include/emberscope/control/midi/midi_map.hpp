#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "emberscope/control/keys/chord.hpp"
#include "emberscope/control/request.hpp"

namespace emberscope {

struct MidiBinding {
  MidiControl control;
  std::string words;
  Request press;
  const Setting* dial = nullptr;  ///< The one whose value a knob gives, if any.
};

/// The words are a cue's, or "set KEY" alone, for which the knob gives the value. Throws an Error.
BindMidi parse_midi_binding(const MidiControl& control, std::string_view words,
                            const Lookup& lookup);

/// Which knob or pad makes which request.
class MidiMap {
 public:
  void apply(const BindMidi& bind);
  std::optional<Request> translate(const MidiEvent& event, const Library& library);

  /// Of whatever sends as `sent`; null if it has none.
  std::shared_ptr<const MidiBinding> binding_of(const MidiControl& sent) const;
  /// The effects are the bound words.
  std::vector<ControlHelp> list() const;
  bool empty() const { return bound_.empty(); }

 private:
  struct Bound {
    std::shared_ptr<const MidiBinding> binding;
    float last_share = 0;
  };

  std::map<MidiControl, Bound> bound_;  ///< By what they send as.
};

/// What sends these values one after another, once they show it. A knob with ends never sends one
/// value twice running, and an encoder mostly does.
std::optional<MidiControl::Kind> kind_of_knob(std::span<const int> values);

}  // namespace emberscope
