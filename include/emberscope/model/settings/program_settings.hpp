#pragma once

#include <string>

namespace emberscope {

struct PlayerSettings {
  bool shuffle = false;
  bool repeat = true;
  float volume = 1;
  bool level = true;
  float crossfade = 0;
};

struct WindowSettings {
  static constexpr int kCentred = -1;

  bool fullscreen = false;
  int display = 0;
  int x = kCentred;  ///< This and y are from the display's top left corner.
  int y = kCentred;
  int width = 1280;
  int height = 720;
  int rows = 1080;
  bool on_top = false;
  bool borderless = false;
  bool span = false;
  bool panels = false;
  bool desk = false;
  bool help = false;
  bool overlay = false;
};

/// All that can be set of the program round the show. The application holds these.
struct ProgramSettings {
  std::string source = "system";
  bool midi_clock = false;
  std::string midi_ports = "auto";
  PlayerSettings player;
  WindowSettings window;
};

}  // namespace emberscope
