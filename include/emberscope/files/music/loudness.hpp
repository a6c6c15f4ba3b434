#pragma once

#include <optional>

#include "emberscope/files/disk/disk.hpp"
#include "emberscope/music/track_facts.hpp"

namespace emberscope {

/// By EBU R 128, over some stretches of a long track, so that playing need not wait for all of it.
/// Nothing, for silence. Throws an Error that names the file.
std::optional<Loudness> measure_loudness(const Path& track);

}  // namespace emberscope
