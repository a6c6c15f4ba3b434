#pragma once

#include <string_view>

#include "emberscope/files/disk/disk.hpp"
#include "emberscope/stages/warp.hpp"

namespace emberscope {

/// A DOS Cthugha .tab file. Each throws an Error that names it.
WarpTable parse_table(std::string_view bytes, const Path& file);
WarpTable read_table(const Path& path);

}  // namespace emberscope
