#include "emberscope/control/words/cues.hpp"

#include "emberscope/control/words/words.hpp"
#include "fuzz.hpp"

FUZZ([](std::string_view text) {
  Cues cues{text, "a.cues", {built_in_library()}};
  while (const Request* request = cues.take_due(1'000'000)) describe(*request);
})
