#pragma once

#include <functional>

#include "emberscope/base/file_edit.hpp"
#include "emberscope/files/disk/locked_file.hpp"
#include "files/toml/document.hpp"

namespace emberscope {

// Writing our TOML files. The user's comments, order and spelling stay, and only what differs is
// changed. A file of a newer format is left alone, with an Error.

/// `earlier`, changed to hold what `wanted` does.
std::string text_holding(const toml::table& wanted, std::string_view earlier, const Path& file);

/// So is a damaged file left alone.
void edit_document(const Path& path, const std::function<void(toml::table&)>& edit);

/// A damaged file is renamed to end in ".damaged".
FileEdit replace_document(const LockedFile& file, toml::table document);

}  // namespace emberscope
