#include "app/command_line/subcommands.hpp"
#include "app/user_library.hpp"

namespace emberscope {

void run_palette(const std::string& name) {
  Problems problems;
  const Library library = user_library(problems);
  const Loader loader = file_loader(library);
  const PaletteRef palette = option_value("palette", name, problems, [&] {
    return Lookup{library, &loader}.palette(name);
  });
  for (const Colour colour : palette->colours)
    fmt::print("{} {} {}\n", colour.red, colour.green, colour.blue);
}

}  // namespace emberscope
