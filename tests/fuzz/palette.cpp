#include "emberscope/files/library/palette_file.hpp"
#include "fuzz.hpp"

FUZZ([](std::string_view bytes) {
  Problems refusals;
  for (const char* file : {"a.map", "a.gpl", "a.pal", "a.hex", "a.act"}) {
    attempt(refusals, [&] { parse_palette(bytes, file); });
  }
})
