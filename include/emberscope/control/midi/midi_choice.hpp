#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace emberscope {

struct MidiPortStatus {
  enum class State { kOpen, kNotChosen, kBusy };

  std::string name;
  State state;

  bool operator==(const MidiPortStatus&) const = default;
};

/// The ports to listen to, by their names. Nothing stands for all.
using MidiPortChoice = std::optional<std::set<std::string>>;

constexpr std::string_view kAutomaticMidiPorts = "auto";

/// What midi.ports says: `auto`, which gives nothing, `none`, or names with a bar between them.
MidiPortChoice parse_midi_ports(std::string_view text);
std::string midi_ports_text(const std::set<std::string>& names);

/// What decides which ports are opened.
struct MidiUse {
  bool exclusive = false;  ///< A port that we open is shut to other programs.
  bool learning = false;
  bool in_use = false;  ///< Something is bound, or the clock is followed.
};

MidiPortChoice ports_to_open(std::string_view setting, MidiUse use);

}  // namespace emberscope
