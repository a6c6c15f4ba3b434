#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "emberscope/analysis/rhythm.hpp"
#include "emberscope/model/scene/library.hpp"
#include "emberscope/model/settings/settings.hpp"
#include "emberscope/stages/transition.hpp"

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
  float notches = 1;     ///< How far one step moves a number.
  bool by_hand = false;  ///< More may follow, so a set list waits a moment before it takes hold.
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
  std::string typed_name;
};

struct ShowScene {
  SceneRef scene;
};

/// A scene as the director shows it: within the locks, and levelled to the music.
struct DirectedScene {
  static constexpr float kSmallest = 0.5F;
  static constexpr float kLargest = 1.5F;

  SceneRef scene;
  float size = 1;  ///< Multiplies its figures, and the movement and light that it is levelled to.
  float hue = 0;   ///< Turns, added to its own.
  TransitionStyle style = TransitionStyle::kAuto;

  bool operator==(const DirectedScene&) const = default;
};

/// For undo: shows it at once, and keeps the director from leaving it for what else is undone.
struct RestoreScene {
  SceneRef scene;
};

/// What is showing has been saved, perhaps under a new name.
struct SceneSaved {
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

struct EmptySlot {
  int slot;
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

/// What a video lays over the scenes, until the next of these. Either may be null.
struct ShowCard {
  ArtworkRef card;  ///< Fills the screen.
  float card_opacity = 0;
  ArtworkRef cover;  ///< In the middle, where it swells with the kick. The card hides it.
};

/// The lyrics that show until the next of these.
struct ShowLyrics {
  static constexpr int kEmPixels = 112;  ///< Of the lettering.

  bool in_track = false;            ///< So their room is kept.
  bool with_next = false;           ///< So is that of the next line.
  std::optional<std::size_t> line;  ///< Which is being sung.
  ArtworkRef sung;                  ///< This and the next may be null.
  ArtworkRef next;
};

/// The slideshow's, which it shows when that is due.
struct NextPhoto {
  ArtworkRef photo;
  Folder folder;
};

enum class Action {
  kNextScene,
  kPreviousScene,
  kRandomScene,
  kRandomPalette,
  kBack,
  kForward,
  kRevert,
  kStar,
  kBan,
  kKeepScene,  ///< Someone is at work on it, so the director leaves it as after a change by hand.
  kJoinPlan,   ///< Shows at once what the plan has now, whatever was chosen by hand.
  kStep,
  kReset,
};

/// What the show can be told. A command carries what it needs already loaded.
using Command = std::variant<Set, Step, Steer, SetTie, ShowScene, DirectedScene, RestoreScene,
                             SceneSaved, SceneRenamed, Rate, Store, EmptySlot, Recall, Paint,
                             NewTrack, ShowCard, ShowLyrics, NextPhoto, Action, BeatCorrection>;
using Commands = std::vector<Command>;

inline bool is_action(const Command& command, Action action) {
  return std::holds_alternative<Action>(command) && std::get<Action>(command) == action;
}

/// The Set that a Set or a Step comes to, while its setting has the value `now`.
Set as_set(const Command& command, const Value& now, const Library& library);

// Each takes a member of kSetting.

template <SettingType Type>
Set set(const Type& member, std::type_identity_t<Type> value) {
  return {&row_of(member), std::move(value)};
}

template <SettingType Type>
Step step_on(const Type& member) {
  return {&row_of(member), 1};
}

inline Step toggle(const bool& member) { return step_on(member); }

}  // namespace emberscope
