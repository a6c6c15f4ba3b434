#include "emberscope/control/midi/midi_inputs.hpp"

#include <RtMidi.h>

#include <iostream>
#include <map>

#include "emberscope/base/mailbox.hpp"

namespace emberscope {
namespace {

constexpr const char* kClientName = "emberscope";

class OpenPort {
 public:
  OpenPort(RtMidi::Api api, unsigned index, int id, Mailbox<MidiMessage>& messages)
      : id_(id), messages_(messages), input_(api, kClientName) {
    input_.ignoreTypes(/*midiSysex=*/true, /*midiTime=*/false, /*midiSense=*/true);
    input_.setCallback([](double, std::vector<unsigned char>* bytes,
                          void* self) { static_cast<OpenPort*>(self)->hear(*bytes); },
                       this);
    input_.openPort(index, "in");
  }

 private:
  /// On the library's thread.
  void hear(std::span<const std::uint8_t> bytes) {
    std::optional<MidiMessage> message = decode_midi(bytes);
    if (!message) return;
    if (auto* clock = std::get_if<ClockMessage>(&*message)) {
      clock->time = Clock::now();
      clock->port = id_;
    }
    messages_.post(*message);
  }

  int id_;
  Mailbox<MidiMessage>& messages_;
  RtMidiIn input_;  // Last, so that the callback ends first.
};

/// The ports of one MIDI system.
class MidiSystem {
 public:
  MidiSystem(RtMidi::Api api, Mailbox<MidiMessage>& messages) : api_(api), messages_(messages) {}

  /// Opens the ports that have come, closes those that have gone, and names those that are open.
  std::vector<std::string> refresh() {
    std::map<std::string, std::unique_ptr<OpenPort>> present;
    try {
      if (!port_lister_) port_lister_ = std::make_unique<RtMidiIn>(api_, kClientName);
      for (unsigned port = 0; port < port_lister_->getPortCount(); ++port) {
        const std::string name = port_lister_->getPortName(port);
        // ALSA's loopback port is always there, and is no controller.
        if (name.starts_with("Midi Through")) continue;
        present[name] = open_[name] ? std::move(open_[name])
                                    : std::make_unique<OpenPort>(api_, port, ++opened_, messages_);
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
  RtMidi::Api api_;
  Mailbox<MidiMessage>& messages_;
  int opened_ = 0;
  std::unique_ptr<RtMidiIn> port_lister_;
  std::map<std::string, std::unique_ptr<OpenPort>> open_;
};

}  // namespace

struct MidiInputs::Shared {
  Mailbox<MidiMessage> messages{1024};
  Mailbox<std::vector<std::string>> port_lists{16};

  // RtMidi prints every failure to std::cerr before it throws. This program prints through stdio.
  Shared() { std::cerr.setstate(std::ios::badbit); }

  void watch(const std::stop_token& stop) {
    std::vector<RtMidi::Api> apis;
    RtMidi::getCompiledApi(apis);
    std::vector<MidiSystem> systems;
    systems.reserve(apis.size());
    for (const RtMidi::Api api : apis) systems.emplace_back(api, messages);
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

std::vector<MidiMessage> MidiInputs::take() { return shared_->messages.take(); }

const std::vector<std::string>& MidiInputs::port_names() {
  for (auto& names : shared_->port_lists.take()) port_names_ = std::move(names);
  return port_names_;
}

}  // namespace emberscope
