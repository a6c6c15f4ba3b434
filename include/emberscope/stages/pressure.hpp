#pragma once

#include <vector>

#include "emberscope/stages/plane.hpp"

namespace emberscope {

/// Finds the pressure that keeps a fluid in a closed box from piling up or thinning out.
class PressureSolver {
 public:
  /// Both sides are multiples of this.
  static constexpr int kGranule = 8;

  explicit PressureSolver(Size cells);

  /// To be filled with how fast the fluid spreads from each cell.
  Plane<float>& divergence() { return levels_.front().wanted; }
  /// One multigrid cycle. What it leaves unsolved is still there for the next tick to solve.
  const Plane<float>& solve();

 private:
  struct Level {
    Plane<float> wanted;  ///< The pressure's Laplacian.
    Plane<float> pressure;
    Plane<float> spare;

    void relax(int sweeps);
  };

  void cycle(std::size_t depth);

  std::vector<Level> levels_;  ///< Each half the size of the last.
};

}  // namespace emberscope
