#pragma once

#include <string>
#include <variant>

#include "emberscope/base/path.hpp"
#include "emberscope/model/scene/library.hpp"

// What the panels ask to have done to the user's scenes, set lists and palettes.

namespace emberscope {

/// What is showing. If the name is another scene's, that is asked about first.
struct SaveScene {
  std::string title;
};

struct AnswerToReplace {
  bool yes;
};

struct RenameScene {
  std::string name;
  std::string title;
};

struct DuplicateScene {
  SceneRef scene;
};

struct DeleteScene {
  std::string name;
};

struct UndoDeletion {};

struct ExportScene {
  SceneRef scene;
};

struct ImportScene {
  Path file;
};

struct SaveSet {
  SetList set;
};

struct DeleteSet {
  std::string name;
};

struct SavePalette {
  Palette palette;
};

using LibraryEdit =
    std::variant<SaveScene, AnswerToReplace, RenameScene, DuplicateScene, DeleteScene, UndoDeletion,
                 ExportScene, ImportScene, SaveSet, DeleteSet, SavePalette>;

struct LibraryStatus {
  std::string to_replace;  ///< The name of a scene, while saving waits for an answer.
  std::string deleted;     ///< The name of what was last deleted, while that can be undone.
};

}  // namespace emberscope
