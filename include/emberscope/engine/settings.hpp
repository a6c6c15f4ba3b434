#pragma once

#include <memory>
#include <string>

#include "emberscope/engine/look.hpp"
#include "emberscope/stages/stamp.hpp"

namespace emberscope {

using StampRef = std::shared_ptr<const Stamp>;

/// A message to burn into the fire.
struct Words {
  static constexpr std::size_t kLongest = 400;  ///< Bytes.

  std::string text;
  /// The text as drawn, which is too slow for a tick to do. Words without one show nothing.
  StampRef stamp;

  bool operator==(const Words& other) const { return text == other.text; }
};

struct DirectorSettings {
  bool on = true;
  float wildness = 0.5F;
  float stay = 10;
  bool favourites = false;
};

/// What the director must leave alone.
struct Locks {
  bool flame = false;
  bool warp = false;
  bool wave = false;
  bool mirror = false;
  bool palette = false;
  bool exposure = false;
  bool finish = false;
};

struct MessageSettings {
  Words text;
  StampRef image;
  float repeat = 0;
  bool titles = true;
};

/// The engine only holds these. The window follows them.
struct WindowSettings {
  bool fullscreen = false;
  int display = 0;
  int width = 1280;
  int height = 720;
  int rows = 1080;
  bool panels = false;
  bool desk = false;
  bool help = false;
  bool overlay = false;
};

/// Everything that can be set. settings_table.cpp has a row for each member.
struct Settings {
  Look look;
  float palette_fade = 1.5F;
  float warp_fade = 1.5F;
  float mirror_fade = 0.8F;
  bool finish_on = true;
  Mode change_style;
  DirectorSettings director;
  Locks lock;
  bool flash_limit = true;
  bool blackout = false;
  bool paused = false;
  std::string source = "system";
  int audio_delay = 0;
  MessageSettings message;
  WindowSettings window;
};

}  // namespace emberscope
