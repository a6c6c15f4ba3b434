#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <regex>

namespace emberscope {
namespace {

struct Include {
  std::filesystem::path file;
  std::string header;  ///< With its quotes or angle brackets.
};

std::vector<Include> includes_of(const std::string& module) {
  const std::string directive = "#include ";
  std::vector<Include> includes;
  for (const std::string root : {SOURCE_DIR "/src/", SOURCE_DIR "/include/emberscope/"}) {
    std::error_code absent;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{root + module, absent}) {
      std::ifstream file{entry.path()};
      for (std::string line; entry.is_regular_file() && std::getline(file, line);) {
        if (line.starts_with(directive)) includes.push_back({entry, line.substr(directive.size())});
      }
    }
  }
  EXPECT_FALSE(includes.empty()) << module;
  return includes;
}

const std::map<std::string, std::string>& modules_and_those_below() {
  static const std::map<std::string, std::string> modules{
      {"base", ""},
      {"music", "base"},
      {"platform", "base music"},
      {"audio", "base music platform"},
      {"analysis", "base music"},
      {"stages", "base analysis"},
      {"model", "base analysis stages"},
      {"engine", "base music analysis stages model"},
      {"files", "base music platform analysis stages model engine"},
      {"control", "base music platform analysis stages model engine"},
      {"ui", "base music analysis stages model engine control"},
      {"app", "base music platform audio analysis stages model engine files control ui"},
  };
  return modules;
}

TEST(Layering, AModuleIncludesOnlyThoseBelowIt) {
  const std::regex ours{R"(^"(emberscope/)?(\w+))"};
  for (const auto& [module, below] : modules_and_those_below()) {
    for (const auto& [file, header] : includes_of(module)) {
      std::smatch parts;
      if (!std::regex_search(header, parts, ours)) continue;
      const bool is_public = parts[1].matched;
      EXPECT_TRUE(parts[2] == module || (is_public && below.find(parts[2]) != std::string::npos))
          << file << ": " << header;
    }
  }
}

TEST(Layering, OnlyThePlatformModuleIncludesAnOperatingSystemsHeaders) {
  const std::regex portable{
      R"(^("|HWY_|<(?!csignal)\w+>|<(fmt|hwy|tbb|toml\+\+|CLI|lo|backends|libav\w+|libswresample)/)"
      R"(|<(libexif/|taglib/|pugixml|muParser|webp/|spng|turbojpeg|ebur128|utf8proc))"
      R"(|<(civetweb|cjson/|qrcodegen/))"
      R"(|<(SDL|imgui|stb_|kiss_|portaudio\.h|RtMidi)))"};
  for (const auto& [module, below] : modules_and_those_below()) {
    if (module == "platform") continue;
    for (const auto& [file, header] : includes_of(module)) {
      EXPECT_TRUE(std::regex_search(header, portable)) << file << ": " << header;
    }
  }
}

// libstdc++'s own lose a path to a network share on Windows.
TEST(Layering, PathsAreMadeAbsoluteOnlyByOurOwnFunctions) {
  for (const auto& entry : std::filesystem::recursive_directory_iterator{SOURCE_DIR "/src"}) {
    if (entry.path().generic_string().find("/src/platform/") != std::string::npos) continue;
    std::ifstream file{entry.path()};
    for (std::string line; entry.is_regular_file() && std::getline(file, line);) {
      for (const char* call : {"absolute(", "canonical(", "is_relative(", " / typed_path("})
        EXPECT_EQ(line.find(call), std::string::npos) << entry << ": " << line;
    }
  }
}

}  // namespace
}  // namespace emberscope
