#include "emberscope/control/words/cues.hpp"

#include "fuzz.hpp"

FUZZ([](std::string_view text) {
  Commands commands;
  Cues{text, "a.cues", {built_in_library()}}.take_due(1'000'000, commands);
})
