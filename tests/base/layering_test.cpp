#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <map>

#include "emberscope/base/text.hpp"

namespace emberscope {
namespace {

TEST(Layering, AModuleIncludesOnlyThoseBelowIt) {
  const std::map<std::string, std::string> allowed{
      {"base", ""},
      {"analysis", "base"},
      {"stages", "base analysis"},
      {"engine", "base analysis stages"},
      {"files", "base analysis stages engine"},
      {"control", "base analysis stages engine"},
      {"ui", "base analysis stages engine"},
      {"audio", "base"},
  };
  int includes = 0;
  for (const auto& [module, below] : allowed) {
    for (const std::string root : {SOURCE_DIR "/src/", SOURCE_DIR "/include/emberscope/"}) {
      for (const auto& entry : std::filesystem::recursive_directory_iterator{root + module}) {
        std::ifstream file{entry.path()};
        for (std::string line; entry.is_regular_file() && std::getline(file, line);) {
          if (!line.starts_with("#include \"")) continue;
          std::string_view path = std::string_view{line}.substr(line.find('"') + 1);
          const bool is_public = path.starts_with("emberscope/");
          if (is_public) path.remove_prefix(path.find('/') + 1);
          const std::string_view used = path.substr(0, path.find('/'));
          EXPECT_TRUE(used == module || (is_public && below.find(used) != std::string::npos))
              << entry.path() << ": " << line;
          ++includes;
        }
      }
    }
  }
  EXPECT_GT(includes, 100);
}

}  // namespace
}  // namespace emberscope
