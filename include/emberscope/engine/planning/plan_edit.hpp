#pragma once

#include <variant>

#include "emberscope/engine/planning/plan.hpp"

namespace emberscope {

// A block goes by its place in the plan, from 0.

/// It is locked too, since someone has chosen it.
struct SwapScene {
  std::size_t block;
  std::string scene;
};

struct RollScene {
  std::size_t block;
};

struct LockScene {
  std::size_t block;
  bool locked;
};

/// Moves the block's start, as `edge_for` says.
struct MoveEdge {
  std::size_t block;
  double seconds;
};

/// Rolls every block that is not locked.
struct AnotherTake {};

/// Back to the director's own plan.
struct ForgetEdits {};

using PlanEdit = std::variant<SwapScene, RollScene, LockScene, MoveEdge, AnotherTake, ForgetEdits>;

/// The plan as it stands.
std::vector<KeptBlock> kept_blocks(const Plan& plan);
/// Throws an Error for a block that is not there.
KeptPlan edited(const Plan& plan, const PlanEdit& edit);
/// The nearest bar line that leaves a bar to the block and to the one before it.
double edge_for(const Plan& plan, const MoveEdge& move);

}  // namespace emberscope
