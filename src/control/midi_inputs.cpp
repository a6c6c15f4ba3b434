#include <RtMidi.h>

#include <iostream>

#include "emberscope/base/mailbox.hpp"
#include "emberscope/control/midi.hpp"

namespace emberscope {
namespace {

constexpr const char* kClientName = "emberscope";

/// The ports of one MIDI system.
class MidiSystem {
 public:
  MidiSystem(RtMidi::Api api, Mailbox<MidiEvent>& events) : api_(api), events_(events) {}

  /// Opens the ports that have come, closes those that have gone, and names those that are open.
  std::vector<std::string> refresh() {
    std::map<std::string, std::unique_ptr<RtMidiIn>> present;
    try {
      if (!port_lister_) port_lister_ = std::make_unique<RtMidiIn>(api_, kClientName);
      for (unsigned port = 0; port < port_lister_->getPortCount(); ++port) {
        const std::string name = port_lister_->getPortName(port);
        // ALSA's loopback port is always there, and is no controller.
        if (name.starts_with("Midi Through")) continue;
        present[name] = open_[name] ? std::move(open_[name]) : open(port);
      }
    } catch (const RtMidiError&) {
      port_lister_.reset();
    }
    // A client of a JACK server that has died sees no ports, even once a new server is up.
    if (present.empty() && !open_.empty()) port_lister_.reset();
    open_ = std::move(present);
    std::vector<std::string> names;
    names.reserve(open_.size());
    for (const auto& [name, input] : open_) names.push_back(name);
    return names;
  }

  void close() { open_.clear(); }

 private:
  std::unique_ptr<RtMidiIn> open(unsigned port) {
    auto input = std::make_unique<RtMidiIn>(api_, kClientName);
    input->setCallback(
        [](double, std::vector<unsigned char>* message, void* events) {
          if (const auto event = decode_midi(*message)) {
            static_cast<Mailbox<MidiEvent>*>(events)->post(*event);
          }
        },
        &events_);
    input->openPort(port, "in");
    return input;
  }

  RtMidi::Api api_;
  Mailbox<MidiEvent>& events_;
  std::unique_ptr<RtMidiIn> port_lister_;
  std::map<std::string, std::unique_ptr<RtMidiIn>> open_;
};

}  // namespace

struct MidiInputs::Shared {
  Mailbox<MidiEvent> events{256};
  Mailbox<std::vector<std::string>> port_lists{16};

  // RtMidi prints every failure to std::cerr before it throws. This program prints through stdio.
  Shared() { std::cerr.setstate(std::ios::badbit); }

  void watch(const std::stop_token& stop) {
    std::vector<RtMidi::Api> apis;
    RtMidi::getCompiledApi(apis);
    std::vector<MidiSystem> systems;
    systems.reserve(apis.size());
    for (const RtMidi::Api api : apis) systems.emplace_back(api, events);
    do {
      // One system often mirrors another's ports, and hearing a pad twice would undo a toggle.
      std::vector<std::string> names;
      for (MidiSystem& system : systems) {
        if (names.empty()) {
          names = system.refresh();
        } else {
          system.close();
        }
      }
      port_lists.post(std::move(names));
    } while (rest(stop, std::chrono::seconds{1}));
  }
};

MidiInputs::MidiInputs()
    : shared_(std::make_shared<Shared>()),
      worker_([shared = shared_](const std::stop_token& stop) { shared->watch(stop); }) {}

std::vector<MidiEvent> MidiInputs::take() { return shared_->events.take(); }

const std::vector<std::string>& MidiInputs::port_names() {
  for (auto& names : shared_->port_lists.take()) port_names_ = std::move(names);
  return port_names_;
}

}  // namespace emberscope
