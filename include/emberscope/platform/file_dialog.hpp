#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "emberscope/base/path.hpp"

namespace emberscope::platform {

struct FileDialog {
  enum class Picks { kFile, kFiles, kFolder };

  std::string title;
  Path start;  ///< The folder that it shows first.
  Picks picks = Picks::kFile;
  std::string kind;                     ///< What the files are called in the dialog's filter.
  std::vector<std::string> extensions;  ///< With their dots, in lower case.
};

/// Shows the desktop's own dialog and waits for the answer, which is empty if the user cancels.
/// `stop` closes it. Throws an Error if the desktop has none.
std::vector<Path> ask_for_files(const FileDialog& dialog, const std::stop_token& stop);

/// Opens the desktop's file manager at a file, whose path is absolute. Throws an Error if there is
/// none.
void show_in_folder(const Path& file);

}  // namespace emberscope::platform
