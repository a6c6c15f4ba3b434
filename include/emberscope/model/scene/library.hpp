#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "emberscope/base/path.hpp"
#include "emberscope/model/scene/activity.hpp"
#include "emberscope/model/scene/mood.hpp"
#include "emberscope/model/settings/show_settings.hpp"

namespace emberscope {

/// What the director uses a scene for.
enum class Role { kShow, kIdle, kStudy };

/// Asks for any recombination. With a hyphen and a number, it names one, or a palette.
constexpr std::string_view kRandomName = "random";

/// The number in such a name.
std::optional<int> random_number_in(std::string_view name);

/// Whether it means something else where a scene, a palette or a set list is named.
bool is_reserved_name(std::string_view name);

struct Scene {
  std::string name;  ///< One word, by which files and commands know it.
  std::string description;
  std::optional<float> stated_energy;
  Role role = Role::kShow;
  Look look;
  std::string typed_name;  ///< Empty if that is `name`.
  std::string author;
  std::string parent;  ///< Of a recombination: the name of the scene whose movement it has.
  Path file;           ///< If it was named by that.
  MeasuredActivity activity;

  /// From 0, gentle, to 1, wild: as stated, or else as measured, or else a half.
  float energy() const;
  /// For people.
  const std::string& title() const { return typed_name.empty() ? name : typed_name; }

  bool operator==(const Scene&) const = default;
};

using SceneRef = std::shared_ptr<const Scene>;

/// The scenes that the director keeps to for a while.
struct SetList {
  static constexpr std::size_t kLongest = 1000;

  std::string name;  ///< Or the path of its file.
  std::string description;
  bool shuffled = false;
  std::vector<std::string> listed;   ///< Names and paths, as they are written.
  std::vector<SceneRef> scenes;      ///< Those of them that exist.
  std::vector<std::string> skipped;  ///< Why the others do not, a line each.
  std::string typed_name;            ///< Empty if that is `name`.
  Mood mood;

  const std::string& title() const { return typed_name.empty() ? name : typed_name; }

  bool operator==(const SetList&) const = default;
};

enum class Rating { kPlain, kStarred, kBanned };

/// By the scene's name. Plain scenes are left out.
using Ratings = std::map<std::string, Rating, std::less<>>;

Rating rating_of(const Ratings& ratings, std::string_view scene);

class Recombinations;

/// The palettes, scenes and set lists that have names. Neither of the first two is empty.
struct Library {
  std::vector<PaletteRef> palettes;
  std::vector<SceneRef> scenes;
  std::vector<SetListRef> sets;
  std::set<std::string, std::less<>> own_scenes;  ///< The names of those that are the user's files.
  std::set<std::string, std::less<>> own_palettes;
  std::shared_ptr<const Recombinations> recombinations;  ///< May be null.

  /// In any letter case; null if there is none. A recombination's name gives that too.
  PaletteRef palette(std::string_view name) const;
  SceneRef scene(std::string_view name) const;
  SetListRef set(std::string_view name) const;

  /// The name itself, of a scene that is not here.
  std::string title_of(std::string_view scene_name) const;

  /// The scenes, and then the recombinations that have a rating.
  std::vector<SceneRef> scenes_with(const Ratings& ratings) const;

  /// What a scene file starts from.
  Look plain_look() const;
};

/// What is kept of a `title` that was typed for something called `name`: nothing, if it is just the
/// name, or was typed for another.
std::string typed_name_for(std::string_view name, std::string_view title);

/// The scene as it would burn behind another. Null gives `none`.
BackScene behind(const SceneRef& scene);

/// The palette called `random-` and the number.
PaletteRef random_palette(int number);

/// A palette that needs no file, as its name lists its colours.
PaletteRef spelled_out(std::string_view label, const Colours& colours);

/// Reads the files that values name. Each throws an Error that names the file.
struct Loader {
  std::function<PaletteRef(std::string_view path)> palette;
  std::function<std::shared_ptr<const WarpTable>(std::string_view path)> table;
  std::function<StampRef(std::string_view path)> image;
  std::function<ArtworkRef(std::string_view path)> artwork;
  std::function<SceneRef(std::string_view path)> scene;
  /// The same without its own back.scene, which could lead round in a circle.
  std::function<SceneRef(std::string_view path)> back_scene;
  std::function<SetListRef(std::string_view path)> set;
  /// Only where it is, for one that is read later.
  std::function<Path(std::string_view path)> place;
};

/// What the names in a command can refer to.
struct Lookup {
  const Library& library;
  const Loader* files = nullptr;  ///< Null where naming a file is not allowed.
  bool ignores_back = false;      ///< Reads every back.scene as `none`.

  /// Each takes a name or a path, and throws an Error with the nearest names.
  PaletteRef palette(std::string_view text) const;
  SceneRef scene(std::string_view text) const;
  BackScene back_scene(std::string_view text) const;
  SetListRef set(std::string_view text) const;

  /// Throws an Error if files are not allowed.
  const Loader& loader() const;
};

/// Names have neither a dot nor a slash.
bool looks_like_path(std::string_view text);

}  // namespace emberscope
