// A music player on the session bus: fake_player ARTIST TITLE says that it plays that track.

#include <systemd/sd-bus.h>

#include <string_view>

#include "emberscope/base/handle.hpp"

int main(int /*count*/, char** arguments) {
  sd_bus* bus = nullptr;
  if (sd_bus_open_user(&bus) < 0 || sd_bus_request_name(bus, "org.mpris.MediaPlayer2.fake", 0) < 0)
    return 1;
  const emberscope::Handle<sd_bus, sd_bus_unref> owner{bus};
  const auto answer = [](sd_bus_message* call, void* data, sd_bus_error*) {
    char** words = static_cast<char**>(data);
    const char* interface = nullptr;
    const char* property = nullptr;
    if (sd_bus_message_read(call, "ss", &interface, &property) <= 0) return 0;
    if (std::string_view{property} == "PlaybackStatus")
      return sd_bus_reply_method_return(call, "v", "s", "Playing");
    return sd_bus_reply_method_return(call, "v", "a{sv}", 3, "mpris:length", "x", 1000L,
                                      "xesam:artist", "as", 1, words[1], "xesam:title", "s",
                                      words[2]);
  };
  sd_bus_add_object(bus, nullptr, "/org/mpris/MediaPlayer2", answer, arguments);
  for (int status = 0; status >= 0; status = sd_bus_process(bus, nullptr)) {
    if (status == 0) sd_bus_wait(bus, UINT64_MAX);
  }
}
