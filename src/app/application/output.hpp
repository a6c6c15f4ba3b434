#pragma once

#include <optional>
#include <span>

#include "emberscope/control/pictures.hpp"
#include "emberscope/control/refresh_wait.hpp"
#include "emberscope/control/snapshot.hpp"
#include "emberscope/engine/engine.hpp"
#include "emberscope/files/disk/problems.hpp"
#include "emberscope/music/sample.hpp"

namespace emberscope {

/// How much an output needs the picture. The greatest need of any decides.
enum class Need {
  kNever,
  kSmall,        ///< At every tick's own time.
  kWhileLively,  ///< A long silence may make it smaller and slower.
  kAlways,
};

/// One tick, as it has just been drawn.
struct FinishedTick {
  const Engine& engine;
  std::span<const StereoSample> sound;
  /// For how many ticks, this one included, the picture has not been smaller for want of need.
  std::int64_t sharp_ticks;
};

/// Something that takes the finished picture, or shows the program's state. For the main thread;
/// only `finish` may wait.
class Output {
 public:
  virtual ~Output() = default;

  virtual Need need() const { return Need::kNever; }
  /// In pixels, if the picture is to follow its size.
  virtual std::optional<Size> screen() const { return std::nullopt; }

  virtual void take_tick(const FinishedTick& /*tick*/) {}
  /// Once a frame, after its ticks.
  virtual void show(const Snapshot& /*now*/, const Pictures& /*pictures*/) {}
  /// Of the frame that it has just shown.
  virtual RefreshWait refresh_wait() const { return {}; }
  /// At exit. Says what failed.
  virtual Problems finish() { return {}; }
};

}  // namespace emberscope
