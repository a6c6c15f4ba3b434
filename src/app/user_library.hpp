#pragma once

#include <fmt/core.h>

#include "emberscope/control/keys.hpp"
#include "emberscope/files/bindings_file.hpp"
#include "emberscope/files/embedded.hpp"
#include "emberscope/files/library_files.hpp"
#include "emberscope/files/loader.hpp"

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

inline void print_problems(const Problems& problems) {
  for (const std::string& problem : problems) fmt::print(stderr, "emberscope: {}\n", problem);
}

}  // namespace emberscope
