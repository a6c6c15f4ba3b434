#pragma once

#include <string>

#include "emberscope/files/disk/folders.hpp"
#include "emberscope/model/scene/library.hpp"

// Changes to the user's own scenes, set lists and palettes. None loses a file, and each throws an
// Error.

namespace emberscope {

/// In a folder of scenes or set lists. Refuses a name that is only built in.
Path own_file(const Path& folder, std::string_view name);

struct SavedFile {
  Path file;
  Path commented;  ///< Where the earlier file is kept, if it had comments.
};

// Each replaces any of the user's of that name.
SavedFile save_own_scene(const Folders& folders, const Scene& scene);
SavedFile save_own_set(const Folders& folders, const Library& library, const SetList& set);

/// The name, or the name and a number, that neither a scene nor a file has.
std::string free_scene_name(const Folders& folders, const Library& library, std::string_view name);

/// Under a free name, and with its comments.
Scene duplicate_scene(const Folders& folders, const Library& library, const Scene& scene);
/// The same for a file from elsewhere, unless the library has just that scene already.
Scene import_scene(const Folders& folders, const Library& library, const Path& file);

struct DeletedFile {
  Path was;
  Path kept_as;

  bool operator==(const DeletedFile&) const = default;
};

/// Refuses one that another scene has behind it.
DeletedFile delete_own_scene(const Folders& folders, const Library& library, std::string_view name);
DeletedFile delete_own_set(const Folders& folders, std::string_view name);
void restore(const DeletedFile& file);

/// Writes a new file that holds its palettes and the scene behind it too.
Path export_scene(const Folders& folders, const Scene& scene);

/// Under its name or, if that is taken, with a number.
Palette save_own_palette(const Folders& folders, const Library& library, Palette palette);

}  // namespace emberscope
