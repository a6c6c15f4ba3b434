#pragma once

#include <string>
#include <variant>

#include "emberscope/model/scene/library.hpp"
#include "emberscope/model/settings/setting.hpp"

namespace emberscope {

// What a command has done. It may have left something as it was, which `before` then shows.

/// Of a setting that no scene holds.
struct SettingChange {
  const Setting* setting;
  Value before;
  Value after;
  bool in_mood = false;  ///< It is of the mood's value, and ends with that.
};

/// Another scene, or an edit of the one that is showing. It may still wait for its beat.
struct LookChange {
  SceneRef before;
  SceneRef after;
  const Setting* setting = nullptr;  ///< If the edit is of one, or of its ties.
  bool gradual = false;
};

struct RatingChange {
  std::string scene;
  Rating before;
  Rating after;
};

/// Null is an empty slot.
struct SlotChange {
  int slot;
  SceneRef before;
  SceneRef after;
};

using ShowChange = std::variant<SettingChange, LookChange, RatingChange, SlotChange>;

}  // namespace emberscope
