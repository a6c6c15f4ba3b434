#pragma once

#include <span>

#include "emberscope/engine/command.hpp"
#include "emberscope/files/disk/disk.hpp"
#include "emberscope/files/disk/problems.hpp"

namespace emberscope {

/// The Set and Rate commands that restore the user's settings, stars and bans.
Commands parse_settings(std::string_view text, const Path& file, const Lookup& lookup,
                        Problems& problems);
/// A file that does not exist changes nothing. A logo that has gone is one of the `problems`.
Commands read_settings(const Path& path, const Library& library, Problems& problems);

/// Merges Set and Rate commands into the file, so that two running copies keep each other's
/// changes. Leaves alone a file that is damaged or of a newer format, and throws an Error.
void store_settings(const Path& path, std::span<const Command> changes);

}  // namespace emberscope
