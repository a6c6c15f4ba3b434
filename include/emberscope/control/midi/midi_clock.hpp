#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "emberscope/analysis/rhythm.hpp"
#include "emberscope/control/midi/midi.hpp"

namespace emberscope {

/// Counts beats by a MIDI clock: that of the first port to send one, for as long as it does.
class MidiClock {
 public:
  void hear(const ClockMessage& message);
  /// Nothing while the sender is stopped or silent.
  std::optional<BeatCount> count(Clock::time_point now) const;

 private:
  static constexpr int kPulsesABeat = 24;

  Clock::time_point last_pulse() const { return times_[heard_ % times_.size()]; }
  void pulse(Clock::time_point time);

  std::array<Clock::time_point, 2 * kPulsesABeat + 1> times_{};  ///< A ring.
  std::size_t heard_ = 0;                                        ///< Pulses in an unbroken run.
  std::int64_t next_ = 0;                ///< The place in the song of the next pulse.
  std::optional<std::int64_t> current_;  ///< That of the last, unless there has been a stop since.
  bool running_ = true;  ///< A mixer's clock never starts, and a sequencer's may have long ago.
  int port_ = 0;
  Clock::time_point last_message_;
  float bpm_ = 120;
};

}  // namespace emberscope
