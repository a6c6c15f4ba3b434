#pragma once

#include <array>
#include <functional>
#include <string_view>

namespace emberscope {

/// The stages of a tick, in order.
enum class TickStage { kListen, kFlame, kWarp, kWave, kFinish, kLimit };

constexpr std::array<std::string_view, 6> kTickStageNames{"listen", "flame",  "warp",
                                                          "wave",   "finish", "limit"};

/// Told as each stage ends, so that its owner can time them while the engine reads no clock.
using StageListener = std::function<void(TickStage)>;

}  // namespace emberscope
