#pragma once

#include <string>
#include <vector>

#include "emberscope/base/path.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/platform/child_process.hpp"

namespace emberscope {

/// `source` is one of its filters, and `options` are words with spaces between.
inline Path made_by_ffmpeg(const Path& file, const std::string& source,
                           std::string_view options = {}) {
  std::filesystem::create_directories(file.parent_path());
  std::vector<std::string> arguments{"ffmpeg", "-v",    "error", "-nostdin", "-y",
                                     "-f",     "lavfi", "-i",    source};
  while (!options.empty()) arguments.emplace_back(take_word(options));
  arguments.push_back(file.string());
  platform::ChildProcess{arguments}.finish();
  return file;
}

}  // namespace emberscope
