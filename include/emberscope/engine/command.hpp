#pragma once

#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "emberscope/analysis/rhythm.hpp"
#include "emberscope/model/scene/library.hpp"
#include "emberscope/model/settings/setting.hpp"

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
  float notches = 1;  ///< How far one step moves a number.
};

/// Turns the flame to face a way or, if it already does, goes on to that way's next kind.
struct Steer {
  Heading heading;
};

/// Ties a setting to a signal, changes how strongly, or with `removed` unties it.
struct SetTie {
  Tie tie;
  bool removed = false;
};

/// A scene of the library has another name now.
struct SceneRenamed {
  std::string from;
  std::string to;
};

struct ShowScene {
  SceneRef scene;
  bool just_saved =
      false;  ///< It is what is showing, perhaps under a new name: no change of scene.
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
  Words title;
  ArtworkRef cover;  ///< May be null.
};

enum class Action {
  kNextScene,
  kPreviousScene,
  kRandomScene,
  kRandomPalette,
  kBack,
  kForward,
  kRevert,
  kTap,
  kHalfTempo,
  kDoubleTempo,
  kBeatEarlier,
  kBeatLater,
  kBeatOne,
  kAutoBeat,
  kStar,
  kBan,
  kStep,
  kReset,
  kPause,
  kNextTrack,
  kPreviousTrack,
  kSeekForward,
  kSeekBack,
  kOpenFiles,
  kOpenFolder,
  kScreenshot,
  kRecord,
  kQuit,
};

/// The one kind of change. Keys, panels, cues, OSC, MIDI and the director all make these.
using Command = std::variant<Set, Step, Steer, SetTie, ShowScene, SceneRenamed, Rate, Store, Recall,
                             Paint, NewTrack, Action>;
using Commands = std::vector<Command>;

/// The part of the program that carries a command out.
enum class Recipient { kShowState, kLayers, kAnalyzer, kPlayer, kFileDialog, kRecorder, kMainLoop };

/// The one dispatcher. Each part is offered every command, and takes those that this gives it.
Recipient recipient_of(const Command& command);

/// What an action whose recipient is the analyzer tells it.
BeatCorrection correction_for(Action action);

inline Step toggle(std::string_view key) { return {&find_setting(key), 1}; }
inline Set set(std::string_view key, Value value) { return {&find_setting(key), std::move(value)}; }

}  // namespace emberscope
