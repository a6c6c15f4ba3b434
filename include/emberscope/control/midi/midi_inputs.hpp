#pragma once

#include <memory>
#include <string>
#include <vector>

#include "emberscope/control/midi/midi.hpp"

namespace emberscope {

/// Listens to every MIDI input, whenever it is plugged in. Without a MIDI system it hears nothing.
class MidiInputs {
 public:
  MidiInputs();

  std::vector<MidiMessage> take();
  const std::vector<std::string>& port_names();

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
  std::vector<std::string> port_names_;
  Worker worker_;
};

}  // namespace emberscope
