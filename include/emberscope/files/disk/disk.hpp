#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "emberscope/base/path.hpp"

namespace emberscope {

constexpr std::size_t kMebibyte = 1 << 20;

/// A path as someone has typed it, in which `~/` is their home folder.
Path typed_path(std::string_view text);

/// With its dot, in lower case.
std::string extension_of(const Path& path);

/// False also where it cannot be told.
bool is_present(const Path& path);

/// The files in the same folder that have one of these names and extensions, in any letter case. In
/// the order of the names, and then of the extensions.
std::vector<Path> files_beside(const Path& file, std::span<const std::string> stems,
                               std::span<const std::string> extensions);

/// Throws an Error that names the path unless it is a plain file. Reading a pipe could block.
void require_plain_file(const Path& path);

/// Each throws an Error that names the file, also if it holds more than `limit` bytes.
std::string read_file(const Path& path, std::size_t limit);
std::string read_text(const Path& path, std::size_t limit);

/// Whether two paths lead to one file, or would once it is written.
bool is_same_file(const Path& a, const Path& b);

/// Throws an Error that says `path` cannot be written, if there was a failure.
void require_written(const Path& path, std::error_code failure);

/// Makes an empty file that is nobody else's, with a number after `stem` if need be, and its
/// folder. Throws an Error.
Path claim_new_file(const Path& stem, std::string_view extension);

/// Renames a file to such a name, and so replaces none. Gives the name. Throws an Error.
Path move_to_free_name(const Path& file, const Path& stem, std::string_view extension);

/// Throws an Error that names the folder.
void make_folder(const Path& folder);

}  // namespace emberscope
