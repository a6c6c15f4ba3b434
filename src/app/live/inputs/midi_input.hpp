#pragma once

#include "app/application/application.hpp"
#include "app/application/input.hpp"
#include "emberscope/control/midi/midi_clock.hpp"
#include "emberscope/control/midi/midi_inputs.hpp"
#include "emberscope/platform/desktop.hpp"

namespace emberscope {

/// The knobs, pads and clock of the MIDI ports.
class MidiInput : public Input {
 public:
  void before_frame(Application& application) override {
    ports_.choose(ports_to_open(application.settings().midi_ports, use_by(application)));
    for (const auto& [message, port] : ports_.take()) {
      if (const auto* timing = std::get_if<ClockMessage>(&message)) {
        clock_.hear(*timing);
        continue;
      }
      const bool was_learning = application.bindings().is_learning();
      application.take(std::get<MidiEvent>(message));
      if (was_learning && !application.bindings().is_learning()) keep_open(application, *port);
    }
    application.follow_clock(clock_.count(Clock::now()));
    was_in_use_ = use_by(application).in_use;
  }

  void describe(ControllerStatus& status) override {
    status.midi_ports = ports_.ports();
    status.midi_ports_exclusive = platform::midi_ports_are_exclusive();
    status.clock_runs = clock_.count(Clock::now()).has_value();
  }

 private:
  static MidiUse use_by(const Application& application) {
    return {platform::midi_ports_are_exclusive(), application.bindings().is_learning(),
            application.bindings().has_midi() || application.settings().midi_clock};
  }

  /// The port that a knob was learnt from joins those that were open before the learning.
  void keep_open(Application& application, const std::string& port) const {
    MidiPortChoice chosen =
        ports_to_open(application.settings().midi_ports,
                      {platform::midi_ports_are_exclusive(), false, was_in_use_});
    if (chosen && chosen->insert(port).second)
      application.take(set(kSetting.midi_ports, midi_ports_text(*chosen)), Origin::kUpkeep);
  }

  MidiInputs ports_;
  MidiClock clock_;
  bool was_in_use_ = false;
};

}  // namespace emberscope
