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
                 BackScene, Words, MessageList, Folder, StampRef, Caption, ArtworkRef, SetListRef,
                 std::string>;
using Value = AllSettingTypes::Value;
using Place = AllSettingTypes::Place;

struct Range {
  float least = 0;
  float most = 0;
};

/// Where a setting is saved.
enum class SavedWith { kScene, kUser, kNothing };

/// What sets a setting apart from most.
enum SettingFlags : unsigned {
  kNoFlags = 0,
  /// A change sets type, opens a device or moves a window, so the network may make only a few.
  kCostly = 1U << 0U,
  /// A change from the network lasts for one run, and is announced.
  kUnsavedFromNetwork = 1U << 1U,
  /// The network can turn it on, and never off.
  kOnlyOnFromNetwork = 1U << 2U,
  /// Undo passes over it.
  kNoUndo = 1U << 3U,
  /// A change shows for itself.
  kNoNotice = 1U << 4U,
  /// A clip starts from its default, whatever the live show has.
  kNotInClips = 1U << 5U,
  /// Its choices are shown as pictures, each made from its scene in assets/samples.
  kPictured = 1U << 6U,
  /// The phone's page has it. A phone can change no other.
  kOnPhone = 1U << 7U,
};

constexpr SettingFlags operator|(SettingFlags a, SettingFlags b) {
  return static_cast<SettingFlags>(unsigned{a} | unsigned{b});
}

struct ProgramSettings;
struct Settings;

/// One row of the table from which the option, the TOML key, the widget, the OSC address, the MIDI
/// range and the reference page are all made.
struct Setting {
  using InShow = Place (*)(ShowSettings&);
  using InProgram = Place (*)(ProgramSettings&);

  std::string_view key;
  std::variant<InShow, InProgram> locate;
  std::string_view help;
  Range range;                 ///< Of a number.
  std::vector<Entry> choices;  ///< Of a Mode or a WarpChoice.
  SettingFlags flags = kNoFlags;
  std::string_view own_title;  ///< Only where the key would make a poor one.
  SavedWith saved_with = SavedWith::kScene;
  bool Locks::*lock = nullptr;  ///< Of a setting that scenes hold.

  /// The key's part before the dot, and after it.
  std::string_view group() const { return key.substr(0, key.find('.')); }
  std::string_view label() const { return key.substr(key.find('.') + 1); }
  /// For people: "flame" for flame.mode, "flame cooling" for flame.cooling.
  std::string title() const;

  bool numeric() const { return range.least < range.most; }
  bool has(SettingFlags flag) const { return (flags & flag) != 0; }
  /// Otherwise it is one of the program's.
  bool of_show() const { return std::holds_alternative<InShow>(locate); }

  /// Each takes settings that hold this one.
  Value get(const ShowSettings& settings) const;
  Value get(const ProgramSettings& settings) const;
  Value get(const Settings& settings) const;
  /// `value` is of the type that `get` gives.
  void set(ShowSettings& settings, const Value& value) const;
  void set(ProgramSettings& settings, const Value& value) const;

  /// Holds the type of this setting's values.
  Value blank() const;
};

std::span<const Setting> setting_table();

/// In any letter case. Throws an Error with the nearest keys.
const Setting& find_setting(std::string_view key);

}  // namespace emberscope
