#include "emberscope/control/midi/midi_choice.hpp"

#include <fmt/ranges.h>

#include "emberscope/base/text.hpp"

namespace emberscope {

MidiPortChoice parse_midi_ports(std::string_view text) {
  if (same_name(text, kAutomaticMidiPorts)) return std::nullopt;
  std::set<std::string> names;
  while (!text.empty() && !same_name(text, "none")) {
    const std::string_view name = text.substr(0, text.find('|'));
    names.emplace(trimmed(name));
    text.remove_prefix(std::min(name.size() + 1, text.size()));
  }
  return names;
}

std::string midi_ports_text(const std::set<std::string>& names) {
  return names.empty() ? "none" : fmt::format("{}", fmt::join(names, " | "));
}

MidiPortChoice ports_to_open(std::string_view setting, MidiUse use) {
  if (use.learning) return std::nullopt;
  MidiPortChoice chosen = parse_midi_ports(setting);
  if (!chosen && use.exclusive && !use.in_use) chosen.emplace();
  return chosen;
}

}  // namespace emberscope
