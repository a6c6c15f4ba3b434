#include <cmath>

#include "emberscope/base/sample.hpp"
#include "emberscope/stages/warp.hpp"

namespace emberscope {
namespace {

int cells_over(int pixels) { return (pixels + Mesh::kCell - 1) / Mesh::kCell; }

}  // namespace

// The kernel works on two cells side by side, and loads eight nodes at a time.
Mesh::Mesh(Size field)
    : columns(cells_over(field.width) + 2),
      rows(cells_over(field.height) + 1),
      dx(columns * rows + 8),
      dy(dx.size()) {}

MovingMesh::MovingMesh(Size field)
    : field_(field),
      mesh_(field),
      xs_(mesh_.columns),
      moves_(mesh_.columns * mesh_.rows),
      fading_moves_(moves_.size()) {
  for (int column = 0; column < mesh_.columns; ++column) {
    xs_[column] = (real(column * Mesh::kCell) - real(field.width - 1) / 2) / field.unit();
  }
}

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
  if (warp_ == kNone && faded_ == 1) return nullptr;
  faded_ = faded_further(faded_, fade_seconds);
  time_ = std::fmod(time_ + motion.speed * kTickSeconds, kTimeWrap);

  const Moment moment{static_cast<float>(time_), field_.corner()};
  const float arriving = motion.strength * ease(faded_);
  const float leaving = 1 - ease(faded_);
  for (int row = 0; row < mesh_.rows; ++row) {
    const std::span moves{&moves_[mesh_.node(0, row)], xs_.size()};
    const std::span fading{&fading_moves_[mesh_.node(0, row)], xs_.size()};
    const float y = (real(field_.height - 1) / 2 - real(row * Mesh::kCell)) / field_.unit();
    warps()[warp_.index].flow(xs_, y, moment, moves);
    for (std::size_t i = 0; i < moves.size(); ++i) {
      moves[i] = moves[i] * arriving + fading[i] * leaving;
    }
    set_row(row, moves);
  }
  return &mesh_;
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
