#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "emberscope/base/worker.hpp"

// The messages of MIDI 1.0 that the show understands.

namespace emberscope {

/// A knob, a wheel or a pad.
struct MidiControl {
  enum class Kind {
    kNote,
    kBend,
    kKnob,
    // Endless knobs, which send control changes too. MIDI leaves their meaning to the makers.
    kEncoder,    ///< 1, 2... is a turn to the right; 127, 126... or 65, 66... one to the left.
    kEncoder64,  ///< 65, 66... is to the right; 63, 62... to the left.
  };

  Kind kind = Kind::kKnob;
  int channel = 1;  ///< 1 to 16.
  int number = 0;

  /// As its messages name it: an encoder cannot be told from a knob.
  MidiControl as_sent() const { return {std::min(kind, Kind::kKnob), channel, number}; }
  auto operator<=>(const MidiControl&) const = default;
};

/// Like "cc 1 74", "note 10 36", "encoder 1 16" or "bend 1". Throws an Error.
MidiControl parse_midi_control(std::string_view text);
std::string to_text(const MidiControl& control);

struct MidiEvent {
  MidiControl control;
  int value = 0;  ///< 0 to 127, or for a bend to 16,383.
};

struct ClockMessage {
  enum class Kind { kPulse, kStart, kContinue, kStop, kPosition };

  Kind kind = Kind::kPulse;
  int sixteenths = 0;  ///< Of a position, from the song's start.
  Clock::time_point time;
  int port = 0;
};

using MidiMessage = std::variant<MidiEvent, ClockMessage>;

/// Control changes, pitch bend, pressed notes and the clock. Nothing for any other message.
std::optional<MidiMessage> decode_midi(std::span<const std::uint8_t> bytes);

}  // namespace emberscope
