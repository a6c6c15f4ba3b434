#include "emberscope/control/midi/midi.hpp"

#include <array>
#include <cmath>

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"

namespace emberscope {
namespace {

constexpr std::array<std::string_view, 5> kKindNames{"note", "bend", "cc", "encoder", "encoder-64"};

std::optional<MidiMessage> decode_real_time(int status) {
  switch (status) {
    case 0xF8: return ClockMessage{ClockMessage::Kind::kPulse};
    case 0xFA: return ClockMessage{ClockMessage::Kind::kStart};
    case 0xFB: return ClockMessage{ClockMessage::Kind::kContinue};
    case 0xFC: return ClockMessage{ClockMessage::Kind::kStop};
    default: return std::nullopt;
  }
}

}  // namespace

MidiControl parse_midi_control(std::string_view text) {
  std::string_view rest = text;
  const auto kind = MidiControl::Kind(
      index_by_name("kind of control", take_word(rest), kKindNames, std::identity{}));
  const double channel = to_number(take_word(rest)).value_or(-1);
  const bool bend = kind == MidiControl::Kind::kBend;
  const double number = bend && rest.empty() ? 0 : to_number(rest).value_or(-1);
  const auto within = [](double value, double least, double most) {
    return value == std::floor(value) && value >= least && value <= most;
  };
  if (!within(channel, 1, 16) || !within(number, 0, bend ? 0 : 127)) {
    throw Error("'{}' needs a channel from 1 to 16, and {}", excerpt(text),
                bend ? "nothing more" : "a number up to 127");
  }
  return {kind, static_cast<int>(channel), static_cast<int>(number)};
}

std::string to_text(const MidiControl& control) {
  const std::string text =
      fmt::format("{} {}", kKindNames[static_cast<std::size_t>(control.kind)], control.channel);
  return control.kind == MidiControl::Kind::kBend ? text
                                                  : fmt::format("{} {}", text, control.number);
}

std::optional<MidiMessage> decode_midi(std::span<const std::uint8_t> bytes) {
  using enum MidiControl::Kind;
  if (bytes.size() == 1) return decode_real_time(bytes[0]);
  if (bytes.size() != 3 || bytes[1] > 127 || bytes[2] > 127) return std::nullopt;
  const int channel = bytes[0] % 16 + 1;
  const int both = bytes[1] + 128 * bytes[2];
  if (bytes[0] == 0xF2) return ClockMessage{ClockMessage::Kind::kPosition, both};
  switch (bytes[0] / 16) {
    case 0x9:
      if (bytes[2] == 0) return std::nullopt;  // A release.
      return MidiEvent{{kNote, channel, bytes[1]}, bytes[2]};
    case 0xB: return MidiEvent{{kKnob, channel, bytes[1]}, bytes[2]};
    case 0xE: return MidiEvent{{kBend, channel}, both};
    default: return std::nullopt;
  }
}

}  // namespace emberscope
