#pragma once

#include <filesystem>

namespace emberscope {

using Path = std::filesystem::path;

}  // namespace emberscope
