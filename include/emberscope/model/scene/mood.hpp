#pragma once

#include <optional>

#include "emberscope/model/settings/setting.hpp"

namespace emberscope {

/// The settings that a set list brings with it. What it leaves out stays the host's.
struct Mood {
  std::optional<bool> calm;
  std::optional<float> brightness;
  std::optional<float> wildness;
  std::optional<bool> dark;

  bool empty() const { return *this == Mood{}; }
  bool has(const Setting& setting) const;

  bool operator==(const Mood&) const = default;
};

/// Puts the mood's values into `settings`, and gives those that they replace.
Mood exchange_mood(ShowSettings& settings, const Mood& mood);

}  // namespace emberscope
