#include "stages/warp/warp_scalar.hpp"

namespace emberscope {
namespace {

constexpr int kSubPixels = 1 << Mesh::kFractionBits;

/// `share` out of 2^kBits of the way, rounded as the vector instruction rounds.
template <int kBits>
constexpr int part_way(int from, int to, int share) {
  return from + (((to - from) * share + (1 << (kBits - 1))) >> kBits);
}

int offset_at(const std::int16_t* above, int columns, int x, int y) {
  static_assert(Mesh::kCell == 1 << 4);
  const std::int16_t* below = above + columns;
  return part_way<4>(part_way<4>(above[0], above[1], x), part_way<4>(below[0], below[1], x), y);
}

}  // namespace

void warp_block_scalar(const Field& from, Field& to, const Mesh& mesh, Rows rows, int left,
                       int right) {
  const std::ptrdiff_t stride = from.stride();
  for (int y = rows.first; y < rows.end; ++y) {
    const std::uint8_t* source = from.row(y);
    std::uint8_t* target = to.row(y);
    for (int x = left; x < right; ++x) {
      const std::size_t node = mesh.node(x / Mesh::kCell, y / Mesh::kCell);
      const int dx = offset_at(&mesh.dx[node], mesh.columns, x % Mesh::kCell, y % Mesh::kCell);
      const int dy = offset_at(&mesh.dy[node], mesh.columns, x % Mesh::kCell, y % Mesh::kCell);
      const std::uint8_t* at =
          source + (dy >> Mesh::kFractionBits) * stride + x + (dx >> Mesh::kFractionBits);
      const int share = dx & (kSubPixels - 1);
      const int upper = at[0] * (kSubPixels - share) + at[1] * share;
      const int lower = at[stride] * (kSubPixels - share) + at[stride + 1] * share;
      const int heat = part_way<Mesh::kFractionBits>(upper, lower, dy & (kSubPixels - 1));
      target[x] = static_cast<std::uint8_t>((heat + kSubPixels / 2) >> Mesh::kFractionBits);
    }
  }
}

void warp_scalar(const Field& from, Field& to, const Mesh& mesh) {
  warp_block_scalar(from, to, mesh, {0, from.height()}, 0, from.width());
}

}  // namespace emberscope
