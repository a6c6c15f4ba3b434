#pragma once

#include "app/application/application.hpp"
#include "app/application/input.hpp"
#include "emberscope/base/overloaded.hpp"
#include "emberscope/control/midi/midi_clock.hpp"
#include "emberscope/control/midi/midi_inputs.hpp"

namespace emberscope {

/// The knobs, pads and clock of every MIDI port.
class MidiInput : public Input {
 public:
  void before_frame(Application& application) override {
    for (const MidiMessage& message : ports_.take()) {
      std::visit(Overloaded{[&](const MidiEvent& event) { application.take(event); },
                            [&](const ClockMessage& timing) { clock_.hear(timing); }},
                 message);
    }
    application.follow_clock(clock_.count(Clock::now()));
  }

  void describe(ControllerStatus& status) override {
    status.midi_ports = ports_.port_names();
    status.clock_runs = clock_.count(Clock::now()).has_value();
  }

 private:
  MidiInputs ports_;
  MidiClock clock_;
};

}  // namespace emberscope
