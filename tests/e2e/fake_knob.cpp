// A MIDI device on JACK: fake_knob MILLISECONDS BYTE... sends that message again and again.

#include <RtMidi.h>

#include <chrono>
#include <csignal>
#include <string>
#include <thread>
#include <vector>

volatile std::sig_atomic_t unplugged = 0;

int main(int count, char** arguments) {
  // A client that dies without closing stalls the server.
  std::signal(SIGTERM, [](int /*signal*/) { unplugged = 1; });
  RtMidiOut out{RtMidi::UNIX_JACK, std::string{"knob-"} + arguments[1]};
  out.openVirtualPort("out");
  const std::chrono::milliseconds period{std::stoi(arguments[1])};
  std::vector<unsigned char> message;
  for (int i = 2; i < count; ++i)
    message.push_back(static_cast<unsigned char>(std::stoi(arguments[i], nullptr, 0)));
  for (auto due = std::chrono::steady_clock::now(); unplugged == 0; due += period) {
    std::this_thread::sleep_until(due);
    out.sendMessage(&message);
  }
}
