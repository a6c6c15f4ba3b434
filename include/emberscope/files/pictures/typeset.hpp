#pragma once

#include <string_view>

#include "emberscope/engine/command.hpp"

// Setting type takes tens of milliseconds.

namespace emberscope {

/// `text` is UTF-8 in any mix of scripts, and never markup. Blank text draws nothing. Each throws
/// an Error if there is no font.
StampRef typeset(std::string_view text);
Caption typeset_caption(std::string text);

/// Draws the message, title or caption that a command carries, if any. Throws as `typeset`.
void typeset_words(Command& command);

}  // namespace emberscope
