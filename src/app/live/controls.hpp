#pragma once

#include <optional>

#include "app/application/saving/autosave.hpp"
#include "emberscope/control/keys/keys.hpp"
#include "emberscope/control/midi/midi_clock.hpp"
#include "emberscope/control/midi/midi_inputs.hpp"
#include "emberscope/control/midi/midi_map.hpp"
#include "emberscope/control/osc/osc.hpp"
#include "emberscope/ui/show_view.hpp"

namespace emberscope {

/// What the user's files say about keys and knobs.
struct Bindings {
  Keys keys;
  MidiMap midi;
};

Bindings read_user_bindings(const Folders& folders, const Library& library, Problems& problems);

/// Turns keys, MIDI and OSC into commands.
class Controls {
 public:
  Controls(Bindings bindings, std::optional<OscServer> osc, CommandQueue& commands,
           Autosave& autosave, Notices& notices);

  /// Once a frame.
  void poll(const Requests& requests, const Engine& engine);

  /// Nothing, unless a MIDI clock is running.
  std::optional<BeatCount> clock_count() const { return clock_.count(Clock::now()); }

  void rebind(Bindings bindings);
  const ControllerStatus& status() const { return status_; }
  CommandHelp help_for(const Command& command) const;

 private:
  /// A knob that has just been learnt, and is watched in case it turns out to be endless.
  struct NewKnob {
    MidiControl control;
    std::string words;
    std::vector<int> values;
  };

  void poll_osc(const Library& library);
  void poll_midi(const Library& library);
  void take_event(const MidiEvent& event, const Library& library);
  void watch_new_knob(const MidiEvent& event, const Library& library);
  void learn(const MidiControl& control, const std::string& words, const Library& library);

  CommandQueue& commands_;
  Autosave& autosave_;
  Notices& notices_;
  Bindings bindings_;
  std::optional<OscServer> osc_;
  MidiInputs midi_;
  MidiClock clock_;
  std::optional<NewKnob> new_knob_;
  ControllerStatus status_;
};

}  // namespace emberscope
