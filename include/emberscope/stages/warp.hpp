#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "emberscope/stages/catalogue.hpp"
#include "emberscope/stages/flow_grid.hpp"
#include "emberscope/stages/fluid.hpp"
#include "emberscope/stages/heat_change.hpp"
#include "emberscope/stages/pen.hpp"
#include "emberscope/stages/reaction.hpp"

namespace emberscope {

/// What a warp knows besides the point that it is asked about.
struct Moment {
  float time = 0;  ///< Seconds, wrapping at kTimeWrap.
  Vec2 corner;     ///< The top right corner of the screen.
};

/// Evenly spaced points.
struct Line {
  Vec2 start;
  Vec2 step;
};

/// Adds `gain` times how far the picture moves in a tick, at each point of a line.
using Flow = void (*)(Line points, Moment moment, float gain, std::span<Vec2> moves);

/// What moves a warp's picture.
enum class WarpKind {
  kLevel,    ///< A flow that has no way up.
  kRising,   ///< A flow that carries heat upward.
  kBuoyant,  ///< A rising flow, and a fluid that heat lifts.
  kStirred,  ///< A fluid that the music pushes.
  kFormula,  ///< The scene's own formulas.
};

struct Warp {
  Entry entry;
  Flow flow;
  WarpKind kind = WarpKind::kLevel;
};

std::span<const Warp> warps();

/// A flow that a steered flame adds to the warp, so that it shows in any scene.
enum class Draught { kCalm, kRising, kStraight, kUpAndDown, kSideways, kClosing };

Flow flow_of(Draught draught);

/// Where the pixels of a field read from, given at the corners of square cells.
struct Mesh {
  static constexpr int kCell = 16;
  static constexpr int kFractionBits = 6;

  explicit Mesh(Size field);
  std::size_t node(int column, int row) const { return row * columns + column; }

  int columns;
  int rows;
  /// Source minus destination, in 64ths of a pixel. Sources stay within the field's border.
  std::vector<std::int16_t> dx;
  std::vector<std::int16_t> dy;
};

/// The same movement, for a field of half the size. `half` is made for that.
void halve(const Mesh& mesh, Mesh& half);

struct Motion {
  Mode warp;
  float strength = 1;
  float speed = 1;
  Pose pose;
  float zoom = 0;  ///< The share by which the picture grows in this tick, besides.
  Draught draught = Draught::kCalm;
  float draught_strength = 1;
  const Fluid* air = nullptr;
  const Reaction* slopes = nullptr;
  float slope_strength = 1;
  const FlowGrid* formula = nullptr;  ///< Upright, and a distance a second.
};

/// Evaluates the moving warp on a mesh each tick, and cross-fades when the warp changes.
class MovingMesh {
 public:
  explicit MovingMesh(Size field);

  void resize(Size field);

  /// Nothing, if the picture stands still.
  const Mesh* advance(const Motion& motion, float fade_seconds);

 private:
  void find_moves(const Motion& motion, int row, std::span<Vec2> moves) const;
  void set_row(int row, std::span<const Vec2> moves);

  Size field_;
  Mesh mesh_;
  std::vector<Vec2> moves_;
  std::vector<Vec2> fading_moves_;  ///< The last moves of the previous warp, held still.
  Mode warp_;
  float faded_ = 1;
  double time_ = 0;
};

/// Bilinear. The cooling comes before it, and the gain after.
void warp(const Field& from, Field& to, const Mesh& mesh, HeatChange change = {});
/// The definition, which `warp` equals.
void warp_scalar(const Field& from, Field& to, const Mesh& mesh, HeatChange change = {});

/// A DOS Cthugha translation table.
struct WarpTable {
  static constexpr Size kSize{320, 204};

  std::string name;
  std::vector<std::uint16_t> sources;  ///< Each below kSize.area(); 0 means black.
};

/// Exact at the table's own size. At any other, the displacement is scaled.
void warp(const Field& from, Field& to, const WarpTable& table);

}  // namespace emberscope
