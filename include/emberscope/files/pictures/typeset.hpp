#pragma once

#include <string_view>

#include "emberscope/engine/command.hpp"

// Setting type takes tens of milliseconds.

namespace emberscope {

/// `text` is UTF-8 in any mix of scripts, and never markup. Blank text draws nothing. Each throws
/// an Error if there is no font.
StampRef typeset(std::string_view text);
Caption typeset_caption(std::string text);

/// The message or the title that a command carries, if any.
Words* words_in(Command& command);
Caption* caption_in(Command& command);
/// Draws either. Throws as `typeset`.
void typeset_words(Command& command);

}  // namespace emberscope
