#pragma once

#include "emberscope/engine/directing/scene_chooser.hpp"
#include "emberscope/engine/directing/track_hues.hpp"
#include "emberscope/engine/planning/plan.hpp"

namespace emberscope {

/// All that is known of a file before it plays.
struct KnownSong {
  SongMapRef map;  ///< Null if it has none.
  bool has_cover = false;
  std::optional<TrackHues> cover;
  KeptPlan kept;

  bool can_be_planned() const { return map && !map->sections.empty(); }
};

/// What a plan is made from, besides its song.
struct PlanBasis {
  const Library& library;
  const Ratings& ratings;
  const ShowSettings& settings;
  SceneChooser chooser;  ///< It knows what was shown before.
  std::uint64_t seed = 1;
  /// A listed set goes on from the chooser's place in the block that has this time, or in the next.
  double set_from = 0;
  bool set_from_next = false;
};

/// `song` can be planned. Of a kept plan, every block stays that is locked or that the host allows.
Plan make_plan(const KnownSong& song, PlanBasis basis);

}  // namespace emberscope
