#pragma once

#include <fmt/format.h>

#include "emberscope/control/keys/keys.hpp"
#include "emberscope/files/disk/embedded.hpp"
#include "emberscope/files/library/library_files.hpp"
#include "emberscope/files/library/loader.hpp"
#include "emberscope/files/saved/bindings_file.hpp"

namespace emberscope {

inline Library user_library(Problems& problems) {
  return load_library(user_folders(), built_in_library(), problems);
}

/// The built-in keys, changed by the file if there is one.
inline Keys load_keys(const Path& file, const Library& library, Problems& problems) {
  const Loader loader = file_loader(library, file.parent_path());
  Keys keys;
  const auto bind = [&](auto chord, auto words) { keys.bind(chord, words, {library, &loader}); };
  parse_bindings(embedded_text("assets/keys.toml"), "assets/keys.toml", problems, bind);
  read_bindings(file, problems, bind);
  return keys;
}

/// Tells of the scenes that a set list skips, once each time that it is chosen or edited.
class SkippedScenes {
 public:
  Problems news(const ShowSettings& settings) {
    const SetListRef& set = settings.director.set;
    const SetListRef before = std::exchange(told_, set);
    return !set || set == before || (before && *before == *set) ? Problems{} : set->skipped;
  }

 private:
  SetListRef told_;
};

inline void print_problems(const Problems& problems) {
  for (const std::string& problem : problems) fmt::print(stderr, "emberscope: {}\n", problem);
}

}  // namespace emberscope
