#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "emberscope/model/settings/show_settings.hpp"

namespace emberscope {

template <typename... Types>
struct SettingTypes {
  using Value = std::variant<Types...>;
  using Place = std::variant<Types*...>;
};

using AllSettingTypes =
    SettingTypes<bool, int, float, Mode, Stencil, Formula, WarpChoice, PaletteRef, OptionalPalette,
                 BackScene, Words, StampRef, Caption, ArtworkRef, SetListRef, std::string>;
using Value = AllSettingTypes::Value;
using Place = AllSettingTypes::Place;

struct Range {
  float least = 0;
  float most = 0;
};

/// Where a setting is saved.
enum class SavedWith { kScene, kUser, kNothing };

/// One row of the table from which the option, the TOML key, the widget, the OSC address, the MIDI
/// range and the reference page are all made.
struct Setting {
  std::string_view key;
  Place (*locate)(Settings&);
  std::string_view help;
  Range range;                 ///< Of a number.
  std::vector<Entry> choices;  ///< Of a Mode or a WarpChoice.
  SavedWith saved_with = SavedWith::kScene;
  bool Locks::*lock = nullptr;  ///< Of a setting that scenes hold.

  /// The key's part before the dot, and after it.
  std::string_view group() const { return key.substr(0, key.find('.')); }
  std::string_view label() const { return key.substr(key.find('.') + 1); }
  /// For people: "flame" for flame.mode, "flame cooling" for flame.cooling.
  std::string title() const;
  bool numeric() const { return range.least < range.most; }

  Value get(const Settings& settings) const;
  /// `value` is of the type that `get` gives.
  void set(Settings& settings, const Value& value) const;
  /// Holds the type of this setting's values.
  Value blank() const;
};

std::span<const Setting> setting_table();

/// In any letter case. Throws an Error with the nearest keys.
const Setting& find_setting(std::string_view key);

}  // namespace emberscope
