#include "emberscope/control/midi/midi_clock.hpp"

#include <algorithm>

namespace emberscope {
namespace {

constexpr std::chrono::milliseconds kLongestBetweenPulses{250};  // 10 BPM.

using Minutes = std::chrono::duration<double, std::ratio<60>>;

}  // namespace

void MidiClock::hear(const ClockMessage& message) {
  if (message.port != port_) {
    if (message.time - last_message_ < kLongestBetweenPulses) return;
    *this = {};
    port_ = message.port;
  }
  last_message_ = message.time;
  constexpr int kPulsesASixteenth = kPulsesABeat / 4;
  switch (message.kind) {
    case ClockMessage::Kind::kPulse: return pulse(message.time);
    case ClockMessage::Kind::kStart: next_ = 0; [[fallthrough]];
    case ClockMessage::Kind::kContinue: running_ = true; break;
    case ClockMessage::Kind::kStop:
      running_ = false;
      current_.reset();
      break;
    case ClockMessage::Kind::kPosition:
      next_ = std::int64_t{kPulsesASixteenth} * message.sixteenths;
      break;
  }
}

/// Pulses give the tempo also while the sender is stopped. The first after a start is the downbeat.
void MidiClock::pulse(Clock::time_point time) {
  constexpr std::size_t kPulsesForTempo = 6;
  if (time - last_pulse() > kLongestBetweenPulses) heard_ = 0;
  times_[++heard_ % times_.size()] = time;
  const std::size_t gaps = std::min(heard_, times_.size()) - 1;
  const Minutes span = time - times_[(heard_ - gaps) % times_.size()];
  if (gaps >= kPulsesForTempo && span.count() > 0) {
    const double bpm = static_cast<double>(gaps) / kPulsesABeat / span.count();
    bpm_ = static_cast<float>(std::clamp(bpm, 10.0, 400.0));
  }
  if (running_) current_ = next_++;
}

std::optional<BeatCount> MidiClock::count(Clock::time_point now) const {
  if (!current_ || now - last_pulse() > kLongestBetweenPulses) return std::nullopt;
  const double pulses_since = Minutes{now - last_pulse()}.count() * bpm_ * kPulsesABeat;
  return BeatCount{
      (static_cast<double>(*current_) + std::clamp(pulses_since, 0.0, 0.99)) / kPulsesABeat, bpm_};
}

}  // namespace emberscope
