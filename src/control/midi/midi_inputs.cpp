#include "emberscope/control/midi/midi_inputs.hpp"

#include "control/midi/midi_system.hpp"
#include "emberscope/base/latest.hpp"
#include "emberscope/base/mailbox.hpp"

namespace emberscope {

struct MidiInputs::Shared {
  Mailbox<HeardMidi> messages{1024};
  Mailbox<MidiPortChoice> choices;
  Latest<std::vector<MidiPortStatus>> ports;
  int opened = 0;

  MidiDriver::Listener listener_for(const std::string& name) {
    return [this, id = ++opened,
            port = std::make_shared<const std::string>(name)](std::span<const std::uint8_t> bytes) {
      std::optional<MidiMessage> message = decode_midi(bytes);
      if (!message) return;
      if (auto* clock = std::get_if<ClockMessage>(&*message)) {
        clock->time = Clock::now();
        clock->port = id;
      }
      messages.post({*message, port});
    };
  }

  void watch(std::vector<std::unique_ptr<MidiDriver>> drivers, const std::stop_token& stop) {
    std::vector<MidiSystem> systems;
    systems.reserve(drivers.size());
    for (std::unique_ptr<MidiDriver>& driver : drivers)
      systems.emplace_back(std::move(driver), std::bind_front(&Shared::listener_for, this));
    for (MidiPortChoice chosen{std::in_place}; !stop.stop_requested();) {
      // One system often mirrors another's ports, and hearing a pad twice would undo a toggle.
      std::vector<MidiPortStatus> found;
      for (MidiSystem& system : systems) {
        if (found.empty()) {
          found = system.refresh(chosen);
        } else {
          system.close();
        }
      }
      ports.set(std::move(found));
      for (MidiPortChoice& later : choices.await(std::chrono::seconds{1}, stop))
        chosen = std::move(later);
    }
  }
};

MidiInputs::MidiInputs()
    : shared_(std::make_shared<Shared>()),
      worker_([shared = shared_, drivers = midi_drivers()](const std::stop_token& stop) mutable {
        shared->watch(std::move(drivers), stop);
      }) {}

void MidiInputs::choose(const MidiPortChoice& ports) {
  if (std::exchange(chosen_, ports) != ports) shared_->choices.post(ports);
}

std::vector<HeardMidi> MidiInputs::take() { return shared_->messages.take(); }

std::vector<MidiPortStatus> MidiInputs::ports() const { return shared_->ports.get(); }

}  // namespace emberscope
