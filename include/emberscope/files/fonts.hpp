#pragma once

#include <string_view>

#include "emberscope/engine/command.hpp"
#include "emberscope/files/disk.hpp"

namespace emberscope {

struct FontFile {
  Path path;  ///< Empty if the system has no font.
  int index = 0;
};

/// The system's best match for a fontconfig pattern, among fonts that have the letters of `text`.
FontFile find_font(const char* pattern, std::string_view text = {});

/// `text` is UTF-8. Null if it is blank. Throws an Error if there is no font.
std::shared_ptr<const Stamp> typeset(std::string_view text);

/// Draws the words of a message or a title, if the command has any. Throws as `typeset`.
void typeset_words(Command& command);

}  // namespace emberscope
