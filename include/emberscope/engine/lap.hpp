#pragma once

#include <array>
#include <functional>
#include <string_view>

namespace emberscope {

/// The parts of a tick, in order.
enum class Lap { kListen, kFlame, kWarp, kWave, kMirror, kLight };

constexpr std::array<std::string_view, 6> kLapNames{"listen", "flame",  "warp",
                                                    "wave",   "mirror", "light"};

/// Told as each part ends, so that its owner can time them while the engine reads no clock.
using LapListener = std::function<void(Lap)>;

}  // namespace emberscope
