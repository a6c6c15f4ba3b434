#pragma once

#include <optional>

#include "emberscope/platform/file_dialog.hpp"

namespace emberscope::platform {

/// Like "*.[mM][pP]3", since the dialogs mind letter case.
std::vector<std::string> file_patterns(const FileDialog& dialog);

/// `ask_for_files` through the XDG desktop portal. Nothing, if there is none that shows dialogs.
std::optional<std::vector<Path>> ask_portal(const FileDialog& dialog, const std::stop_token& stop);

/// Asks the file manager over D-Bus to show a file. Says whether one has.
bool ask_file_manager(const Path& file);

}  // namespace emberscope::platform
