#pragma once

#include <optional>
#include <string>
#include <variant>

#include "emberscope/base/file_edit.hpp"
#include "emberscope/model/scene/library.hpp"

namespace emberscope {

// A `name` is one that the library knows, and a `title` is as it was typed.

/// What is showing.
struct SaveScene {
  std::string title;
  bool replaces = false;    ///< Otherwise, if the name is another scene's, that is asked about.
  std::string description;  ///< If empty, it keeps the one that it has, or is given one.
  std::optional<std::string> author;
};

struct AnswerToReplace {
  bool yes;
};

struct RenameScene {
  std::string name;
  std::string title;
};

struct DuplicateScene {
  std::string name;
};

struct DeleteScene {
  std::string name;
};

struct ExportScene {
  std::string name;  ///< Empty for what is showing.
};

struct ImportScene {
  Path file;
};

struct SaveSet {
  SetList set;  ///< Its `name` is a title.
  bool replaces = false;
};

struct DeleteSet {
  std::string name;
};

/// The one that is showing.
struct SavePalette {
  std::string title;
};

/// For undo and redo.
struct RepeatEdit {
  FileEdit edit;
};

/// What can be done to the user's scenes, set lists and palettes.
using LibraryCommand =
    std::variant<SaveScene, AnswerToReplace, RenameScene, DuplicateScene, DeleteScene, ExportScene,
                 ImportScene, SaveSet, DeleteSet, SavePalette, RepeatEdit>;

}  // namespace emberscope
