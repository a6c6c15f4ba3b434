// A music player on the session bus: fake_player NAME ARTIST TITLE VOLUME says that it plays that
// track, and prints the methods that it is told to carry out.

#include <iostream>
#include <string>

#include "fake_service.hpp"

int main(int /*count*/, char** arguments) {
  const auto answer = [](sd_bus_message* call, void* data, sd_bus_error*) {
    char** words = static_cast<char**>(data);
    const std::string method = sd_bus_message_get_member(call);
    if (method != "GetAll") {
      std::cout << method << std::endl;
      return sd_bus_reply_method_return(call, "");
    }
    return sd_bus_reply_method_return(
        call, "a{sv}", 3, "PlaybackStatus", "s", "Playing", "Metadata", "a{sv}", 4, "odd", "ai", 1,
        7, "mpris:length", "x", 60'000'000L, "xesam:artist", "as", 1, words[2], "xesam:title", "s",
        words[3], "Volume", "d", std::stod(words[4]));
  };
  const std::string name = std::string{"org.mpris.MediaPlayer2."} + arguments[1];
  return run_service(name.c_str(), "/org/mpris/MediaPlayer2", answer, arguments);
}
