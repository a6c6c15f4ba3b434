// A MIDI controller on JACK: fake_knob NUMBER VALUE sends that control change until it is ended.

#include <RtMidi.h>

#include <array>
#include <chrono>
#include <string>
#include <thread>

int main(int /*count*/, char** arguments) {
  RtMidiOut out{RtMidi::UNIX_JACK, "knob"};
  out.openVirtualPort("out");
  const auto byte = [&](int index) {
    return static_cast<unsigned char>(std::stoi(arguments[index]));
  };
  const std::array<unsigned char, 3> message{0xB0, byte(1), byte(2)};
  while (true) {
    out.sendMessage(message.data(), message.size());
    std::this_thread::sleep_for(std::chrono::milliseconds{100});
  }
}
