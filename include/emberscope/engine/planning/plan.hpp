#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "emberscope/analysis/song_map.hpp"
#include "emberscope/base/tick.hpp"
#include "emberscope/engine/command.hpp"

namespace emberscope {

/// The tick in which a time of the song is heard.
inline std::int64_t tick_at(double seconds) {
  return std::max<std::int64_t>(std::llround(std::ceil(seconds * kTickRate - 1e-6)) - 1, 0);
}

/// A stretch of a song that has one scene.
struct PlanBlock {
  double start = 0;             ///< On a bar line, or at the file's start.
  std::int64_t first_tick = 0;  ///< Of its transition, which ends at `start`.
  DirectedScene shown;
  std::size_t section = 0;  ///< The one that it has most of.
  bool locked = false;

  bool operator==(const PlanBlock&) const = default;
};

/// The scenes of a whole song.
struct Plan {
  SongMapRef song;
  std::vector<PlanBlock> blocks;  ///< The first starts at 0.

  std::size_t block_at(std::int64_t tick) const {
    const auto begun = std::ranges::upper_bound(blocks, tick, {}, &PlanBlock::first_tick);
    return std::max<std::ptrdiff_t>(begun - blocks.begin(), 1) - 1;
  }

  double end_of(std::size_t block) const {
    return block + 1 < blocks.size() ? blocks[block + 1].start : song->seconds();
  }
};

using PlanRef = std::shared_ptr<const Plan>;

/// Where the coming tick is in a song that has a plan.
struct PlanPlace {
  PlanRef plan;
  std::int64_t tick = 0;
};

/// A block as it is stored. Its scene goes by name, so that it is found again after an edit.
struct KeptBlock {
  double start = 0;
  std::string scene;
  float size = 1;
  float hue = 0;
  TransitionStyle style = TransitionStyle::kAuto;
  bool locked = false;
  bool rolled = false;  ///< Any scene but this one is wanted. It is never stored so.

  bool operator==(const KeptBlock&) const = default;
};

/// A plan that someone has edited. Null is none.
using KeptPlan = std::shared_ptr<const std::vector<KeptBlock>>;

}  // namespace emberscope
