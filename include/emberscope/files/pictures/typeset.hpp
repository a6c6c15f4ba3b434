#pragma once

#include <string_view>

#include "emberscope/engine/command.hpp"
#include "emberscope/music/lyrics.hpp"

// Setting type takes tens of milliseconds. Texts are UTF-8 in any mix of scripts, and never markup.
// Blank text draws nothing. Each of these throws an Error if there is no font.

namespace emberscope {

StampRef typeset(std::string_view text, const WordStyle& style = kSetting.message.style);
Caption typeset_caption(std::string text, const WordStyle& style = kSetting.caption.style);
/// With so many of its words lit.
ArtworkRef typeset_lyric(const LyricLine& line, std::size_t sung, Mode font);

/// Draws the messages, title or caption that a command carries, if any, in the settings' styles.
void typeset_words(Command& command, const ShowSettings& settings);

/// What must be drawn and set again once this setting has changed.
std::vector<Set> words_styled_by(const Setting& setting, const ShowSettings& settings);

}  // namespace emberscope
