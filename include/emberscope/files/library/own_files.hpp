#pragma once

#include <optional>

#include "emberscope/base/file_edit.hpp"
#include "emberscope/files/disk/folders.hpp"
#include "emberscope/model/scene/library.hpp"

namespace emberscope {

// Changes to the user's own scenes, set lists and palettes. Each looks at the folder and changes it
// under one lock, loses no file, and throws an Error.

/// In a folder of scenes or set lists. Refuses a name that is only built in.
Path own_file(const Path& folder, std::string_view name);

/// Whether a file of the user's that has the name may be saved over.
enum class Replacing { kRefused, kAllowed };

/// Nothing, if replacing was needed and refused.
std::optional<FileEdit> save_own_scene(const Folders& folders, const Scene& scene,
                                       Replacing replacing);
FileEdit save_own_set(const Folders& folders, const Library& library, const SetList& set,
                      Replacing replacing);

/// The name, or the name and a number, that neither a scene nor a file has.
std::string free_scene_name(const Folders& folders, const Library& library, std::string_view name);

template <typename Item>
struct Added {
  Item item;
  std::optional<FileEdit> edit;  ///< Nothing, if the user had it already.
};

/// Under a free name, and with its comments.
Added<Scene> duplicate_scene(const Folders& folders, const Library& library, const Scene& scene);
/// The same for a file from elsewhere, unless the library has just that scene already.
Added<Scene> import_scene(const Folders& folders, const Library& library, const Path& file);
/// Under its name or, if that is taken, with a number.
Added<Palette> save_own_palette(const Folders& folders, const Library& library, Palette palette);

// A deleted file is only renamed, to end in ".deleted".

/// Refuses one that another scene has behind it.
FileEdit delete_own_scene(const Folders& folders, const Library& library, std::string_view name);
FileEdit delete_own_set(const Folders& folders, std::string_view name);

/// Makes an edit again, or a reversed one. Refuses if the file is not as the edit found it.
void repeat_edit(const FileEdit& edit);

/// Writes a new file that holds its palettes and the scene behind it too.
Path export_scene(const Folders& folders, const Scene& scene);

}  // namespace emberscope
