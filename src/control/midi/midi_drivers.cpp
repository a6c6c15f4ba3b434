// RtMidi's drivers.

#include <RtMidi.h>

#include <iostream>

#include "control/midi/midi_system.hpp"

namespace emberscope {
namespace {

constexpr const char* kClientName = "emberscope";

class RtMidiPort : public MidiPort {
 public:
  RtMidiPort(RtMidi::Api api, unsigned index, MidiDriver::Listener listener)
      : listener_(std::move(listener)), input_(api, kClientName) {
    input_.ignoreTypes(/*midiSysex=*/true, /*midiTime=*/false, /*midiSense=*/true);
    input_.setCallback([](double, std::vector<unsigned char>* bytes,
                          void* self) { static_cast<RtMidiPort*>(self)->listener_(*bytes); },
                       this);
    input_.openPort(index, "in");
    // Or on Windows the destructor throws for a device that has been unplugged.
    input_.setErrorCallback([](RtMidiError::Type, const std::string&, void*) {});
  }

 private:
  MidiDriver::Listener listener_;
  RtMidiIn input_;  // Last, so that the callback ends first.
};

class RtMidiDriver : public MidiDriver {
 public:
  explicit RtMidiDriver(RtMidi::Api api) : api_(api) {}

  std::vector<std::string> port_names() override {
    std::vector<std::string> names;
    try {
      if (!lister_) lister_ = std::make_unique<RtMidiIn>(api_, kClientName);
      for (unsigned port = 0; port < lister_->getPortCount(); ++port)
        names.push_back(lister_->getPortName(port));
    } catch (const RtMidiError&) {
      lister_.reset();
    }
    // A client of a JACK server that has died sees no ports, even once a new server is up.
    if (std::exchange(had_ports_, !names.empty()) && names.empty()) lister_.reset();
    return names;
  }

  std::unique_ptr<MidiPort> open(std::size_t index, Listener listener) override {
    try {
      return std::make_unique<RtMidiPort>(api_, static_cast<unsigned>(index), std::move(listener));
    } catch (const RtMidiError&) {
      return nullptr;
    }
  }

 private:
  RtMidi::Api api_;
  std::unique_ptr<RtMidiIn> lister_;
  bool had_ports_ = false;
};

}  // namespace

std::vector<std::unique_ptr<MidiDriver>> midi_drivers() {
  // RtMidi prints every failure to std::cerr before it throws. This program prints through stdio.
  std::cerr.setstate(std::ios::badbit);
  std::vector<RtMidi::Api> apis;
  RtMidi::getCompiledApi(apis);
  std::vector<std::unique_ptr<MidiDriver>> drivers;
  drivers.reserve(apis.size());
  for (const RtMidi::Api api : apis) drivers.push_back(std::make_unique<RtMidiDriver>(api));
  return drivers;
}

}  // namespace emberscope
