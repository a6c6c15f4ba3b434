#pragma once

#include "emberscope/files/disk/disk.hpp"
#include "emberscope/model/scene/library.hpp"

namespace emberscope {

/// Relative paths start from `folder`. What is loaded is named by its absolute path, so that it
/// can be stored and found again. `library` must outlive the loader.
Loader file_loader(const Library& library, const Path& folder = {});

}  // namespace emberscope
