#include <cmath>

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/control/midi.hpp"
#include "emberscope/control/words.hpp"
#include "emberscope/engine/values.hpp"

namespace emberscope {

MidiControl parse_midi_control(std::string_view text) {
  std::string_view rest = text;
  const std::string kind = lower_case(take_word(rest));
  const double channel = to_number(take_word(rest)).value_or(-1);
  const double number = to_number(rest).value_or(-1);
  const auto within = [](double value, double least, double most) {
    return value == std::floor(value) && value >= least && value <= most;
  };
  if ((kind != "cc" && kind != "note") || !within(channel, 1, 16) || !within(number, 0, 127)) {
    throw Error("'{}' is not cc or note, a channel from 1 to 16, and a number up to 127",
                excerpt(text));
  }
  return {kind == "note", static_cast<int>(channel), static_cast<int>(number)};
}

std::string to_text(const MidiControl& control) {
  return fmt::format("{} {} {}", control.is_note ? "note" : "cc", control.channel, control.number);
}

std::optional<MidiEvent> decode_midi(std::span<const std::uint8_t> message) {
  constexpr int kNoteOn = 0x9;
  constexpr int kControlChange = 0xB;
  if (message.size() != 3 || message[1] > 127 || message[2] > 127) return std::nullopt;
  const int kind = message[0] / 16;
  // A note of velocity 0 is a release.
  if (kind != kControlChange && (kind != kNoteOn || message[2] == 0)) return std::nullopt;
  return MidiEvent{{kind == kNoteOn, message[0] % 16 + 1, message[1]}, message[2]};
}

void MidiMap::bind(const MidiControl& control, std::string_view words, const Lookup& lookup) {
  std::string_view rest = words;
  const bool sets = same_name(take_word(rest), "set");
  const std::string_view key = take_word(rest);
  const Setting* dial = sets && rest.empty() ? &find_setting(key) : nullptr;
  // A pad has no position to give, so it steps the setting.
  const Command press = dial ? Step{dial, 1} : parse_command(words, lookup);
  bindings_.insert_or_assign(control, Binding{std::string{words}, press, dial});
}

std::optional<Command> MidiMap::translate(const MidiEvent& event, const Library& library) {
  const auto found = bindings_.find(event.control);
  if (found == bindings_.end()) return std::nullopt;
  Binding& binding = found->second;
  if (event.control.is_note) return binding.press;
  if (binding.dial) {
    const auto value = value_at_share(*binding.dial, real(event.value) / 127, library);
    return value ? std::optional<Command>{Set{binding.dial, *value}} : std::nullopt;
  }
  // Some buttons send 127 and 0 by turns, and some only ever 127.
  const int before = std::exchange(binding.last_value, event.value);
  const bool pressed = event.value >= 64 && (before < 64 || (before == 127 && event.value == 127));
  return pressed ? std::optional{binding.press} : std::nullopt;
}

std::vector<ControlHelp> MidiMap::list() const {
  std::vector<ControlHelp> lines;
  lines.reserve(bindings_.size());
  for (const auto& [control, binding] : bindings_)
    lines.push_back({to_text(control), binding.words});
  return lines;
}

}  // namespace emberscope
