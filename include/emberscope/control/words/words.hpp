#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "emberscope/control/keys/chord.hpp"
#include "emberscope/control/request.hpp"

namespace emberscope {

// The words in which cues, key bindings, MIDI mappings and OSC make requests.

/// The commands that take nothing after their words.
std::vector<Entry> action_words();
/// Those that do, with that in capitals.
std::vector<Entry> verb_words();
/// Whether `words` are those of a command that takes one number.
bool takes_number(std::string_view words);

/// Throws an Error that says what is wrong, with the nearest valid words.
Request parse_request(std::string_view words, const Lookup& lookup);

/// The words that give a Step, or a command that takes nothing. Empty for others.
std::string words_for(const Request& request);

/// What a request does, for a list of keys. Empty where its words say that best.
std::string describe(const Request& request);

/// The first key in such a list that makes the request. Empty if none does.
std::string key_for(const Request& request, std::span<const ControlHelp> keys);

}  // namespace emberscope
