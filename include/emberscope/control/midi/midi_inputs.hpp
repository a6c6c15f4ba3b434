#pragma once

#include <memory>
#include <string>
#include <vector>

#include "emberscope/control/midi/midi.hpp"
#include "emberscope/control/midi/midi_choice.hpp"

namespace emberscope {

struct HeardMidi {
  MidiMessage message;
  std::shared_ptr<const std::string> port;
};

/// Listens to the chosen MIDI inputs, whenever they are plugged in. Without a MIDI system it hears
/// nothing.
class MidiInputs {
 public:
  MidiInputs();

  /// At first there are none.
  void choose(const MidiPortChoice& ports);
  std::vector<HeardMidi> take();
  std::vector<MidiPortStatus> ports() const;

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
  MidiPortChoice chosen_{std::in_place};
  Worker worker_;
};

}  // namespace emberscope
