#pragma once

#include <optional>

#include "app/live/house.hpp"
#include "emberscope/control/cues.hpp"
#include "emberscope/control/keys.hpp"
#include "emberscope/control/midi.hpp"
#include "emberscope/control/now_playing.hpp"
#include "emberscope/control/osc.hpp"
#include "emberscope/ui/show_view.hpp"

namespace emberscope {

/// What the user's files say about keys and knobs.
struct Bindings {
  Keys keys;
  MidiMap midi;
};

Bindings read_user_bindings(const Folders& folders, const Library& library, Problems& problems);

/// Turns keys, cues, MIDI, OSC and the desktop's players into commands.
class Controls {
 public:
  /// `osc` is the endpoint, or empty. Throws an Error if it cannot be listened on.
  Controls(House& house, Bindings bindings, Cues cues, std::string_view osc);

  /// Once a frame, before `ticks` ticks. Adds to the house's commands, and gives back those that
  /// came from a key or a knob, which deserve a notice.
  Commands gather(const Requests& requests, const Engine& engine, int ticks);

  void rebind(Bindings bindings);
  const ControllerStatus& status() const { return status_; }

 private:
  void store_midi(const std::string& control, const std::string& words);

  House& house_;
  Bindings bindings_;
  Cues cues_;
  std::optional<OscServer> osc_;
  MidiInputs midi_;
  NowPlaying now_playing_;
  ControllerStatus status_;
};

}  // namespace emberscope
