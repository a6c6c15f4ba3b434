#pragma once

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "emberscope/control/midi/midi_choice.hpp"

namespace emberscope {

/// Open for as long as it lives.
struct MidiPort {
  virtual ~MidiPort() = default;
};

/// ALSA, JACK or Windows' own.
struct MidiDriver {
  /// Runs on the driver's thread.
  using Listener = std::function<void(std::span<const std::uint8_t>)>;

  virtual ~MidiDriver() = default;
  virtual std::vector<std::string> port_names() = 0;
  /// Null if it cannot be opened.
  virtual std::unique_ptr<MidiPort> open(std::size_t index, Listener listener) = 0;
};

std::vector<std::unique_ptr<MidiDriver>> midi_drivers();

/// Keeps the chosen ports of one driver open, as they come and go.
class MidiSystem {
 public:
  using ListenerFor = std::function<MidiDriver::Listener(const std::string& port)>;

  MidiSystem(std::unique_ptr<MidiDriver> driver, ListenerFor listener_for)
      : driver_(std::move(driver)), listener_for_(std::move(listener_for)) {}

  std::vector<MidiPortStatus> refresh(const MidiPortChoice& chosen);
  void close() { open_.clear(); }

 private:
  std::unique_ptr<MidiDriver> driver_;
  ListenerFor listener_for_;
  std::map<std::string, std::unique_ptr<MidiPort>> open_;
};

}  // namespace emberscope
