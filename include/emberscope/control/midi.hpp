#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "emberscope/base/chord.hpp"
#include "emberscope/base/worker.hpp"
#include "emberscope/engine/command.hpp"

namespace emberscope {

/// A knob or a pad.
struct MidiControl {
  bool is_note = false;
  int channel = 1;  ///< 1 to 16.
  int number = 0;

  bool operator<(const MidiControl& other) const {
    return std::tie(is_note, channel, number) <
           std::tie(other.is_note, other.channel, other.number);
  }
};

/// Like "cc 1 74" or "note 10 36". Throws an Error.
MidiControl parse_midi_control(std::string_view text);
std::string to_text(const MidiControl& control);

struct MidiEvent {
  MidiControl control;
  int value = 0;  ///< 0 to 127.
};

/// Control changes and pressed notes. Nothing for any other message.
std::optional<MidiEvent> decode_midi(std::span<const std::uint8_t> message);

/// Which knob or pad gives which command.
class MidiMap {
 public:
  /// The words are a cue's, or "set KEY" alone, for which the knob gives the value. Throws an
  /// Error.
  void bind(const MidiControl& control, std::string_view words, const Lookup& lookup);
  std::optional<Command> translate(const MidiEvent& event, const Library& library);
  /// The effects are the bound words.
  std::vector<ControlHelp> list() const;

 private:
  struct Binding {
    std::string words;
    Command press;
    const Setting* dial = nullptr;
    int last_value = 0;
  };

  std::map<MidiControl, Binding> bindings_;
};

/// Listens to every MIDI input, whenever it is plugged in. Without a MIDI system it hears nothing.
class MidiInputs {
 public:
  MidiInputs();

  std::vector<MidiEvent> take();
  const std::vector<std::string>& port_names();

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
  std::vector<std::string> port_names_;
  Worker worker_;
};

}  // namespace emberscope
