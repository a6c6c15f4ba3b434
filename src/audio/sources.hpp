#pragma once

#include <vector>

#include "emberscope/music/sound_status.hpp"

namespace emberscope::audio {

/// "system", "demo", then `inputs`.
std::vector<SourceInfo> sources_with(const std::vector<SourceInfo>& inputs);

}  // namespace emberscope::audio
