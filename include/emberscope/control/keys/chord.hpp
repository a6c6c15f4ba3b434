#pragma once

#include <string>

namespace emberscope {

/// A key, and the modifiers held with it.
struct Chord {
  std::string key;  ///< "F", "7", "F11", "Space", "?"
  bool ctrl = false;
  bool alt = false;
  bool shift = false;

  bool operator==(const Chord&) const = default;
};

struct KeyPress {
  Chord chord;
  bool repeat = false;
};

/// The task that a key serves.
enum class KeyTopic { kMusic, kScenes, kLook, kParty, kBeat, kWindow };

/// A line of a list of keys or knobs.
struct ControlHelp {
  std::string control;
  std::string effect;
  KeyTopic topic{};
};

}  // namespace emberscope
