#pragma once

#include <span>
#include <string>
#include <string_view>

#include "emberscope/engine/command.hpp"

// The words in which cues, key bindings and MIDI mappings give commands.

namespace emberscope {

struct ActionWords {
  Entry entry;
  Action action;
};

std::span<const ActionWords> action_words();

/// The commands that take something after their first word, for the reference.
std::span<const Entry> verb_words();

/// Throws an Error that says what is wrong, with the nearest valid words.
Command parse_command(std::string_view words, const Lookup& lookup);

/// The words that give an Action or a Step. Empty for other commands.
std::string words_for(const Command& command);

/// What a command does, for a list of keys.
std::string describe(const Command& command);

}  // namespace emberscope
