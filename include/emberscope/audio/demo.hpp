#pragma once

#include "emberscope/audio/track.hpp"

namespace emberscope {

/// A synthesized dance track, the same every time.
OpenTrack demo_music();
double demo_seconds();

}  // namespace emberscope
