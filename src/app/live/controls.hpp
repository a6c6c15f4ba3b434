#pragma once

#include <optional>

#include "app/live/autosave.hpp"
#include "emberscope/control/keys.hpp"
#include "emberscope/control/midi.hpp"
#include "emberscope/control/osc.hpp"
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

  void rebind(Bindings bindings);
  const ControllerStatus& status() const { return status_; }
  CommandHelp help_for(const Command& command) const;

 private:
  void poll_osc(const Library& library);
  void poll_midi(const Library& library);
  void learn(const MidiControl& control, const Library& library);

  CommandQueue& commands_;
  Autosave& autosave_;
  Notices& notices_;
  Bindings bindings_;
  std::optional<OscServer> osc_;
  MidiInputs midi_;
  ControllerStatus status_;
};

}  // namespace emberscope
