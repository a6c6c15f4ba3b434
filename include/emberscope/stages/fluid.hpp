#pragma once

#include <span>

#include "emberscope/stages/pressure.hpp"

namespace emberscope {

/// What drives a fluid in one tick. Speeds are in size-free units a tick, and y points up.
struct FluidForces {
  float ticks = 1;  ///< How much time passes for the fluid.
  Vec2 lift;        ///< The speed that the hottest air gains in a tick.
  float burst = 0;  ///< The same, away from `centre`.
  float twist = 0;  ///< The same, anticlockwise around it.
  Vec2 centre;
  float curl = 0;  ///< How strongly eddies are kept alive.
  float drag = 0;  ///< The share of its speed that the air loses in a tick.
};

/// Air in a box of the screen's shape, by Stam's stable fluids with vorticity confinement. Its grid
/// does not depend on the field's size, so it moves alike at any.
class Fluid {
 public:
  explicit Fluid(Size field);

  /// Whether a field of this size would have the same grid.
  bool suits(Size field) const;

  void advance(const Field& heat, const FluidForces& forces);
  /// Draws the air within about `radius` of a point towards a velocity.
  void blow(Vec2 at, Vec2 velocity, float radius);

  /// Adds `gain` times the air's velocity at points that start at `first`, and are `spacing` apart.
  void add_moves(Vec2 first, float spacing, float gain, std::span<Vec2> moves) const;

 private:
  Vec2 cell_at(Vec2 point) const;
  void push(const Field& heat, const FluidForces& forces);
  void carry_along(const FluidForces& forces);
  void remove_divergence();

  Vec2 corner_;
  Plane<Vec2> velocity_;  ///< In cells a tick, with y pointing down.
  Plane<Vec2> spare_;
  Plane<float> curl_;
  PressureSolver solver_;
};

}  // namespace emberscope
