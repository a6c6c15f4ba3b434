#include "control/midi/midi_system.hpp"

#include <algorithm>

namespace emberscope {

std::vector<MidiPortStatus> MidiSystem::refresh(const MidiPortChoice& chosen) {
  using State = MidiPortStatus::State;
  const std::vector<std::string> names = driver_->port_names();
  std::map<std::string, std::unique_ptr<MidiPort>> present;
  std::vector<MidiPortStatus> ports;
  for (auto listed = names.begin(); listed != names.end(); ++listed) {
    // ALSA's loopback port is always there, and is no controller.
    if (listed->starts_with("Midi Through")) continue;
    const auto twins = std::count(names.begin(), listed, *listed);
    const std::string name = twins == 0 ? *listed : *listed + " #" + std::to_string(twins + 1);
    State state = State::kNotChosen;
    if (!chosen || chosen->contains(name)) {
      present[name] = open_[name] ? std::move(open_[name])
                                  : driver_->open(listed - names.begin(), listener_for_(name));
      state = present[name] ? State::kOpen : State::kBusy;
    }
    ports.push_back({name, state});
  }
  open_ = std::move(present);
  return ports;
}

}  // namespace emberscope
