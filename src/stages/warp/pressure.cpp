#include "emberscope/stages/pressure.hpp"

#include <utility>

namespace emberscope {
namespace {

float laplacian(const Plane<float>& plane, int x, int y) {
  const float* at = plane.row(y) + x;
  return at[-1] + at[1] + at[-plane.stride()] + at[plane.stride()] - 4 * at[0];
}

}  // namespace

PressureSolver::PressureSolver(Size cells) {
  for (int scale = 1; scale <= kGranule; scale *= 2) {
    const Plane<float> plane{{cells.width / scale, cells.height / scale}, 1};
    levels_.push_back({plane, plane, plane});
  }
}

const Plane<float>& PressureSolver::solve() {
  cycle(0);
  return levels_.front().pressure;
}

/// Damped Jacobi. A margin that copies the edge is a wall.
void PressureSolver::Level::relax(int sweeps) {
  for (; sweeps > 0; --sweeps) {
    spare.fill([&](int x, int y) {
      return pressure.row(y)[x] + 0.2F * (laplacian(pressure, x, y) - wanted.row(y)[x]);
    });
    std::swap(spare, pressure);
  }
}

void PressureSolver::cycle(std::size_t depth) {
  Level& level = levels_[depth];
  if (depth + 1 == levels_.size()) {
    level.pressure.clear();
    level.relax(40);
    return;
  }
  // The broad shape is found on the coarser level, and relaxing then adds the detail.
  Level& coarse = levels_[depth + 1];
  coarse.wanted.fill([&](int x, int y) {
    const float* upper = level.wanted.row(2 * y) + std::ptrdiff_t{2} * x;
    const float* lower = upper + level.wanted.stride();
    return upper[0] + upper[1] + lower[0] + lower[1];
  });
  cycle(depth + 1);
  level.pressure.fill([&](int x, int y) { return coarse.pressure.row(y / 2)[x / 2]; });
  level.relax(5);
}

}  // namespace emberscope
