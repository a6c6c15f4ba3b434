#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "emberscope/model/settings/setting.hpp"

namespace emberscope {

/// The settings that a set list brings with it. What it leaves out stays the host's.
struct Mood {
  std::optional<bool> calm;
  std::optional<float> brightness;
  std::optional<float> wildness;
  std::optional<bool> dark;

  bool empty() const { return *this == Mood{}; }
  /// Those that it has.
  std::vector<std::pair<const Setting*, Value>> values() const;

  bool operator==(const Mood&) const = default;
};

/// Puts the mood's values into `settings`, and gives those that they replace.
Mood exchange_mood(ShowSettings& settings, const Mood& mood);

}  // namespace emberscope
