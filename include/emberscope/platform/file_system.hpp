#pragma once

#include <system_error>

#include "emberscope/base/path.hpp"
#include "emberscope/platform/descriptor.hpp"

// What std::filesystem lacks.

namespace emberscope::platform {

/// Absolute, and through every link as far as it exists.
Path resolved_path(const Path& path, std::error_code& failure);

/// Makes an empty file. Fails with `file_exists` if anything has the name, whoever got there first.
std::error_code create_new_file(const Path& path);

/// Returns once what has been written to the file would survive a power cut.
std::error_code flush_to_disk(const Path& path);

/// Renames `draft` to `target` in one step, and gives it the permissions of any file it replaces.
std::error_code replace_file(const Path& draft, const Path& target);

/// Waits for the lock on a file or folder, and holds it while the result lives. It keeps out only
/// those who ask for it, and ends with its process.
Descriptor lock(const Path& path);
/// The same lock, unless somebody holds it or that cannot be told. Then it gives none.
Descriptor try_lock(const Path& path);

/// The order of a file manager, in which "track 2" comes before "track 10".
bool in_natural_order(const Path& first, const Path& second);

}  // namespace emberscope::platform
