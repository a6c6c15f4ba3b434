#include "emberscope/engine/directing/plan_follower.hpp"

namespace emberscope {

void PlanFollower::advance(const PlanPlace& place) {
  constexpr int kLongestStep = ticks_in(0.5F);  // A sound device's clock is not quite even.
  const Plan& plan = *place.plan;
  song_is_new_ = !place_.plan || place_.plan->song != plan.song;
  jumped_ = song_is_new_ || std::abs(place.tick - place_.tick) > kLongestStep;
  const std::size_t block = plan.block_at(place.tick);
  block_starts_ = jumped_ ? place.tick == 0 : block > plan.block_at(place_.tick);
  astray_ |= jumped_ || block_starts_;
  place_ = {place.plan, jumped_ ? place.tick : std::max(place.tick, place_.tick)};
}

float PlanFollower::seconds_left_in_block() const {
  const Plan& plan = *place_.plan;
  return real(tick_at(plan.end_of(plan.block_at(place_.tick))) - place_.tick) * kTickSeconds;
}

const DirectedScene& PlanFollower::take() {
  astray_ = false;
  return place_.plan->blocks[place_.plan->block_at(place_.tick)].shown;
}

}  // namespace emberscope
