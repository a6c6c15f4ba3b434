#include "emberscope/files/library/scene_file.hpp"
#include "fuzz.hpp"

// Whatever is accepted must also come back from being stored.
FUZZ([](std::string_view text) {
  const Lookup lookup{built_in_library()};
  const std::string stored = scene_text(parse_scene(text, "a.toml", lookup), "a.toml");
  Problems problems;
  attempt(problems, [&] {
    if (scene_text(parse_scene(stored, "a.toml", lookup), "a.toml") != stored) std::abort();
  });
  if (!problems.empty()) std::abort();
})
