#include "app/command_line/subcommands.hpp"
#include "app/scene_activity.hpp"
#include "app/user_library.hpp"
#include "emberscope/files/library/activity_text.hpp"

namespace emberscope {

void run_measure(const std::string& scene) {
  Problems problems;
  const Library library = user_library(problems);
  const Loader loader = file_loader(library, {});
  const SceneRef found = option_value("measure", scene, problems, [&] {
    return Lookup{library, &loader}.scene(scene);
  });
  fmt::print("{}", activity_line(found->name, measure_activity(found, [] { return false; })));
}

}  // namespace emberscope
