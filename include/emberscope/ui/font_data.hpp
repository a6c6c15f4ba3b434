#pragma once

#include <string>

namespace emberscope {

struct FontData {
  std::string bytes;  ///< Of its file.
  int face = 0;
};

}  // namespace emberscope
