#pragma once

#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "emberscope/engine/library.hpp"
#include "emberscope/engine/setting.hpp"

namespace emberscope {

constexpr int kSlots = 10;

struct Set {
  const Setting* setting;
  Value value;
};

/// Moves a setting to its next or previous value.
struct Step {
  const Setting* setting;
  int by = 1;
};

struct ShowScene {
  SceneRef scene;
};

struct Rate {
  std::string scene;
  Rating rating;
};

struct Store {
  int slot;
  SceneRef scene;  ///< Null stores what is showing.
};

struct Recall {
  int slot;
};

/// A stroke of heat. The points run from 0 to 1 across and down the picture.
struct Paint {
  Vec2 from;
  Vec2 to;
  float radius;  ///< A share of the height.
};

struct NewTrack {
  std::string title;
};

enum class Action {
  kNextScene,
  kPreviousScene,
  kRandomScene,
  kRandomPalette,
  kBack,
  kTap,
  kStar,
  kBan,
  kStep,
  kReset,
  // The rest concern the live show around the engine, which ignores them.
  kPause,
  kNextTrack,
  kPreviousTrack,
  kScreenshot,
  kRecord,
  kQuit,
};

/// The one kind of change. Keys, panels, cues, OSC, MIDI and the director all make these.
using Command = std::variant<Set, Step, ShowScene, Rate, Store, Recall, Paint, NewTrack, Action>;
using Commands = std::vector<Command>;

inline Set set(std::string_view key, Value value) { return {&find_setting(key), std::move(value)}; }

}  // namespace emberscope
