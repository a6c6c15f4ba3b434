#include "emberscope/engine/planning/plan_edit.hpp"

#include "emberscope/base/error.hpp"
#include "emberscope/base/overloaded.hpp"

namespace emberscope {

std::vector<KeptBlock> kept_blocks(const Plan& plan) {
  std::vector<KeptBlock> blocks;
  for (const PlanBlock& block : plan.blocks) {
    const auto& [scene, size, hue, style] = block.shown;
    blocks.push_back({block.start, scene->name, size, hue, style, block.locked});
  }
  return blocks;
}

KeptPlan edited(const Plan& plan, const PlanEdit& edit) {
  if (std::holds_alternative<ForgetEdits>(edit)) return nullptr;
  std::vector<KeptBlock> blocks = kept_blocks(plan);
  const auto at = [&](std::size_t block) -> KeptBlock& {
    if (block >= blocks.size()) throw Error("the plan has no block {}", block + 1);
    return blocks[block];
  };
  std::visit(Overloaded{
                 [&](const SwapScene& swap) {
                   KeptBlock& block = at(swap.block);
                   block = {block.start, swap.scene, block.size, 0, block.style, true};
                 },
                 [&](RollScene roll) { at(roll.block).rolled = true; },
                 [&](LockScene lock) { at(lock.block).locked = lock.locked; },
                 [&](MoveEdge move) {
                   KeptBlock& block = at(move.block);
                   block.start = edge_for(plan, move);
                 },
                 [&](AnotherTake) {
                   for (KeptBlock& block : blocks) block.rolled = !block.locked;
                 },
                 [](ForgetEdits) {},
             },
             edit);
  return std::make_shared<const std::vector<KeptBlock>>(std::move(blocks));
}

double edge_for(const Plan& plan, const MoveEdge& move) {
  if (move.block == 0) return 0;
  const SongMap& song = *plan.song;
  const std::size_t first = song.bar_at(plan.blocks[move.block - 1].start) + 1;
  const bool is_last = move.block + 1 == plan.blocks.size();
  const std::size_t end = is_last ? song.bars.size() : song.bar_at(plan.end_of(move.block));
  return song.bars[std::clamp(song.bar_at(song.nearest_bar(move.seconds)), first, end - 1)].start;
}

}  // namespace emberscope
