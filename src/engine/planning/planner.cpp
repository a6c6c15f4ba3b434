#include "emberscope/engine/planning/planner.hpp"

namespace emberscope {
namespace {

/// Holding the scene, or letting it go, changes no plan.
DirectorSettings as_if_on(DirectorSettings settings) {
  settings.on = true;
  return settings;
}

}  // namespace

bool Planner::Wishes::are_those_of(const Engine& engine) const {
  const ShowSettings& settings = engine.settings();
  return library == engine.scenes().shared_library() && ratings == engine.scenes().ratings() &&
         director == as_if_on(settings.director) && calm == settings.master.calm &&
         style == settings.change_style;
}

const PlanRef& Planner::plan(const Engine& engine, double seconds) {
  if (plan_ && wishes_.are_those_of(engine)) return plan_;
  const ShowSettings& settings = engine.settings();
  const SetListRef& set = settings.director.set;
  const bool is_under_way = chooser_.has_value();
  const SetListRef& earlier_set = wishes_.director.set;
  const bool new_set = is_under_way && set && (!earlier_set || set->name != earlier_set->name);
  if (!chooser_ || (set && !set->shuffled)) chooser_ = engine.director().chooser();
  if (new_set) chooser_->restart_set();

  wishes_ = {engine.scenes().shared_library(), engine.scenes().ratings(),
             as_if_on(settings.director), settings.master.calm, settings.change_style};
  const std::uint64_t seed = Random{engine.seed(), Stream::kPlan}.bits() + song_.map->levels.size();
  return plan_ = std::make_shared<const Plan>(
             make_plan(song_, {.library = *wishes_.library,
                               .ratings = wishes_.ratings,
                               .settings = settings,
                               .chooser = *chooser_,
                               .seed = seed + take_,
                               .set_from = seconds,
                               .set_from_next = is_under_way && !new_set}));
}

void Planner::keep(KeptPlan kept, std::uint64_t take) {
  song_.kept = std::move(kept);
  take_ = take;
  plan_.reset();
}

}  // namespace emberscope
