#include <cmath>

#include "emberscope/base/tick.hpp"
#include "emberscope/stages/warp.hpp"
#include "stages/bands.hpp"

namespace emberscope {
namespace {

int mesh_cells_over(int pixels) { return (pixels + Mesh::kCell - 1) / Mesh::kCell; }

}  // namespace

// The kernel works on two cells side by side, and loads a vector of nodes at a time.
Mesh::Mesh(Size field)
    : columns(mesh_cells_over(field.width) + 2),
      rows(mesh_cells_over(field.height) + 1),
      dx(columns * rows + Field::kWidestVector),
      dy(dx.size()) {}

void halve(const Mesh& mesh, Mesh& half) {
  for (int row = 0; row < half.rows; ++row) {
    for (int column = 0; column < half.columns; ++column) {
      const std::size_t node =
          mesh.node(std::min(2 * column, mesh.columns - 1), std::min(2 * row, mesh.rows - 1));
      half.dx[half.node(column, row)] = static_cast<std::int16_t>(mesh.dx[node] / 2);
      half.dy[half.node(column, row)] = static_cast<std::int16_t>(mesh.dy[node] / 2);
    }
  }
}

MovingMesh::MovingMesh(Size field)
    : field_(field),
      mesh_(field),
      moves_(mesh_.columns * mesh_.rows),
      fading_moves_(moves_.size()) {}

void MovingMesh::resize(Size field) {
  MovingMesh resized{field};
  resized.warp_ = warp_;
  resized.time_ = time_;
  *this = std::move(resized);
}

const Mesh* MovingMesh::advance(const Motion& motion, float fade_seconds) {
  if (motion.warp != warp_) {
    warp_ = motion.warp;
    fading_moves_ = moves_;
    faded_ = 0;
  }
  if (warp_ == kNone && faded_ == 1 && motion.zoom == 0 && motion.draught == Draught::kCalm &&
      !motion.slopes) {
    return nullptr;
  }
  faded_ = faded_further(faded_, fade_seconds);
  time_ = std::fmod(time_ + motion.speed * kTickSeconds, kTimeWrap);

  const float arrived = ease(faded_);
  in_bands({field_.width, mesh_.rows * Mesh::kCell}, [&](Rows band) {
    const auto [first, end] = cells_in(band, Mesh::kCell);
    for (int row = first; row < end; ++row) {
      const std::span moves = std::span{moves_}.subspan(mesh_.node(0, row), mesh_.columns);
      const Vec2* fading = &fading_moves_[mesh_.node(0, row)];
      find_moves(motion, row, moves);
      for (std::size_t i = 0; arrived < 1 && i < moves.size(); ++i) {
        moves[i] = mix(fading[i], moves[i], arrived);
      }
      set_row(row, moves);
    }
  });
  return &mesh_;
}

void MovingMesh::find_moves(const Motion& motion, int row, std::span<Vec2> moves) const {
  const Vec2 first{real(1 - field_.width) / 2,
                   real(field_.height - 1) / 2 - real(row * Mesh::kCell)};
  const Line on_screen{first * (1 / field_.unit()), {Mesh::kCell / field_.unit(), 0}};
  // A flow is written upright and about the origin, so the points are turned back to suit it.
  const float facing = motion.pose.facing;
  const Line upright{turned(on_screen.start - motion.pose.on_screen({}, field_), -facing),
                     turned(on_screen.step, -facing)};
  const Moment moment{static_cast<float>(time_), field_.corner(facing)};

  for (int i = 0; i < std::ssize(moves); ++i) {
    moves[i] = (upright.start + upright.step * real(i)) * motion.zoom;
  }
  warps()[warp_.index].flow(upright, moment, motion.strength, moves);
  if (motion.formula) {
    motion.formula->add_moves(on_screen.start, on_screen.step.x, motion.strength * kTickSeconds,
                              moves);
  }
  if (motion.draught != Draught::kCalm) {
    flow_of(motion.draught)(upright, moment, motion.draught_strength, moves);
  }
  const Vec2 right = polar(1, facing);
  for (Vec2& move : moves) move = right * move.x + across(right) * move.y;
  if (motion.air) motion.air->add_moves(on_screen.start, on_screen.step.x, motion.strength, moves);
  if (motion.slopes)
    motion.slopes->add_moves(on_screen.start, on_screen.step.x, motion.slope_strength, moves);
}

void MovingMesh::set_row(int row, std::span<const Vec2> moves) {
  // Reading the edge again, where a source would be outside, keeps black from leaking in.
  const auto offset = [unit = field_.unit()](float move, int at, int extent) {
    constexpr float kFarthest = 250;  // Pixels. The difference of two offsets must fit 16 bits.
    const float least = std::max(real(-at), -kFarthest);
    const float most = std::min(std::max(real(extent - 1 - at), 0.0F), kFarthest);
    const float pixels = std::min(std::max(move * unit, least), most);
    return static_cast<std::int16_t>(round_to_int(pixels * (1 << Mesh::kFractionBits)));
  };
  const auto [width, height] = field_;
  std::int16_t* dx = &mesh_.dx[mesh_.node(0, row)];
  std::int16_t* dy = &mesh_.dy[mesh_.node(0, row)];
  const int columns = mesh_.columns;
  for (int column = 0; column < columns; ++column) {
    dx[column] = offset(-moves[column].x, column * Mesh::kCell, width);
    dy[column] = offset(moves[column].y, row * Mesh::kCell, height);
  }
}

}  // namespace emberscope
