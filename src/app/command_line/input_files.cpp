#include "app/command_line/input_files.hpp"

#include "app/command_line/options.hpp"
#include "emberscope/files/library/loader.hpp"

namespace emberscope {

Loader InputFiles::loader(const Library& library, const Path& folder) {
  const auto add_first = [&](auto& load) {
    load = [this, folder, load](std::string_view path) {
      add(path_in(folder, typed_path(path)));
      return load(path);
    };
  };
  Loader loader = file_loader(library, folder);
  add_first(loader.palette);
  add_first(loader.table);
  add_first(loader.image);
  add_first(loader.artwork);
  add_first(loader.scene);
  add_first(loader.set);
  add_first(loader.place);
  return loader;
}

void InputFiles::refuse_as_output(std::string_view option, const Path& output) const {
  if (!is_present(output)) return;
  for (const Path& input : paths_) {
    if (!is_same_file(input, output)) continue;
    throw UsageError("{} {}: would overwrite the input {}", option, output.string(),
                     input.string());
  }
}

}  // namespace emberscope
