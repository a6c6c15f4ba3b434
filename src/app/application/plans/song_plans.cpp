#include "app/application/plans/song_plans.hpp"

#include "emberscope/base/text.hpp"

namespace emberscope {
namespace {

/// In the order of PlanEdit.
constexpr std::array<std::string_view, std::variant_size_v<PlanEdit>> kPlanEditNames{
    "swapping a scene", "rolling a scene", "the change of a lock",
    "moving an edge",   "another take",    "forgetting the edits"};

KeptPlan as_kept(std::vector<KeptBlock> blocks) {
  return std::make_shared<const std::vector<KeptBlock>>(std::move(blocks));
}

}  // namespace

Problems SongPlans::update(std::vector<Path> coming) {
  if (!in_timeline_.empty()) coming.insert(coming.begin() + (coming.empty() ? 0 : 1), in_timeline_);
  return songs_.want(engine_.settings().director.ahead ? coming : std::vector<Path>{});
}

SongMapRef SongPlans::map_of(const Path& track) {
  const HeardSong* song = songs_.find(track);
  return song != nullptr ? song->map : nullptr;
}

Planner* SongPlans::planner_of(const Path& track) {
  HeardSong* song = songs_.find(track);
  if (song == nullptr || !song->planner) return nullptr;
  const auto edited = edited_.find(song->plan_file);
  if (edited != edited_.end() && edited->second != song->planner->song().kept)
    song->planner->keep(edited->second);
  return &*song->planner;
}

PlanRef SongPlans::plan_of(const Path& track, double seconds) {
  Planner* planner = planner_of(track);
  return planner != nullptr ? planner->plan(engine_, seconds) : nullptr;
}

TrackPlan SongPlans::for_timeline(const Path& track) {
  in_timeline_ = track;
  Planner* planner = planner_of(track);
  if (planner == nullptr) return {.pending = songs_.find(track) == nullptr};
  const std::optional<PlanPlace>& playing = engine_.plan_place();
  const bool plays = playing && playing->plan->song == planner->song().map;
  return {.plan = planner->plan(engine_, plays ? real(playing->tick) * kTickSeconds : 0),
          .edited = planner->song().kept != nullptr,
          .has_cover = planner->song().has_cover};
}

Changes SongPlans::apply(const EditPlan& asked) {
  Planner* planner = planner_of(asked.track);
  if (planner == nullptr) throw Error("{} has no plan to edit", asked.track.filename().string());
  PlanChange change{.file = songs_.find(asked.track)->plan_file,
                    .before = planner->song().kept,
                    .after = edited(*planner->plan(engine_, 0), asked.edit),
                    .name = kPlanEditNames[asked.edit.index()]};
  if (change.after) {
    // What is rolled is kept as it comes out.
    planner->keep(change.after, ++takes_);
    change.after = as_kept(kept_blocks(*planner->plan(engine_, 0)));
  }
  edited_[change.file] = change.after;
  return {{change}};
}

Changes SongPlans::apply(const RestorePlan& asked) {
  return {{PlanChange{asked.file, std::exchange(edited_[asked.file], asked.plan), asked.plan}}};
}

/// The files have followed already.
void SongPlans::follow(const SceneRenamed& names) {
  for (const auto& [track, song] : songs_.all()) {
    if (song.planner) edited_.emplace(song.plan_file, song.planner->song().kept);
  }
  for (auto& [file, plan] : edited_) {
    if (!plan) continue;
    std::vector<KeptBlock> blocks = *plan;
    for (KeptBlock& block : blocks) {
      if (same_name(block.scene, names.from)) block.scene = names.to;
    }
    plan = as_kept(std::move(blocks));
  }
}

}  // namespace emberscope
