#pragma once

#include "app/application/change.hpp"
#include "app/application/plans/coming_songs.hpp"
#include "emberscope/control/pictures.hpp"

namespace emberscope {

/// The maps and plans of the track that plays, the next, and the one in the timeline; and the
/// host's edits of them.
class SongPlans {
 public:
  SongPlans(const Folders& folders, const Engine& engine) : engine_(engine), songs_(folders) {}

  /// Once a frame, with the track that plays and the next.
  Problems update(std::vector<Path> coming);

  /// Null until it is ready, and if there is none.
  SongMapRef map_of(const Path& track);
  /// The same. `seconds` is where the track is.
  PlanRef plan_of(const Path& track, double seconds);
  /// It is listened through, if it has not been.
  TrackPlan for_timeline(const Path& track);

  /// Throws an Error if the track has no plan.
  Changes apply(const EditPlan& asked);
  Changes apply(const RestorePlan& asked);
  void follow(const SceneRenamed& names);

 private:
  /// Null if the track has no plan.
  Planner* planner_of(const Path& track);

  const Engine& engine_;
  ComingSongs songs_;
  Path in_timeline_;
  /// By the plan's file, which may not have been written yet.
  std::map<Path, KeptPlan> edited_;
  std::uint64_t takes_ = 0;
};

}  // namespace emberscope
