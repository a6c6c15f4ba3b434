#pragma once

#include <optional>
#include <string>

#include "emberscope/base/path.hpp"

namespace emberscope {

/// What a small file held, and what it holds now. Nothing means that there is no such file.
struct FileEdit {
  Path file;
  std::optional<std::string> before;
  std::optional<std::string> after;

  FileEdit reversed() const { return {file, after, before}; }
};

}  // namespace emberscope
