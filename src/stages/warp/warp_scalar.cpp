#include "stages/warp/warp_scalar.hpp"
#include "stages/warp/bilinear.hpp"

namespace emberscope {
namespace {

constexpr int kSubPixels = 1 << Mesh::kFractionBits;

int offset_at(const std::int16_t* above, int columns, int x, int y) {
  static_assert(Mesh::kCell == 1 << 4);
  const std::int16_t* below = above + columns;
  return rounded_mix<4>(rounded_mix<4>(above[0], above[1], x),
                        rounded_mix<4>(below[0], below[1], x), y);
}

}  // namespace

void warp_rows_scalar(const Field& from, Field& to, const Mesh& mesh, HeatChange change,
                      Rows rows) {
  const std::ptrdiff_t stride = from.stride();
  for (int y = rows.first; y < rows.end; ++y) {
    const std::uint8_t* source = from.row(y);
    std::uint8_t* target = to.row(y);
    for (int x = 0; x < from.width(); ++x) {
      const std::size_t node = mesh.node(x / Mesh::kCell, y / Mesh::kCell);
      const int dx = offset_at(&mesh.dx[node], mesh.columns, x % Mesh::kCell, y % Mesh::kCell);
      const int dy = offset_at(&mesh.dy[node], mesh.columns, x % Mesh::kCell, y % Mesh::kCell);
      const std::uint8_t* at =
          source + (dy >> Mesh::kFractionBits) * stride + x + (dx >> Mesh::kFractionBits);
      const auto cooled = [&](std::ptrdiff_t away) {
        return static_cast<std::uint8_t>(std::max(at[away] - change.cooling, 0));
      };
      const int heat = bilinear({cooled(0), cooled(1), cooled(stride), cooled(stride + 1)},
                                dx & (kSubPixels - 1), dy & (kSubPixels - 1));
      target[x] = static_cast<std::uint8_t>(std::min(heat + (heat * change.gain >> 8), 255));
    }
  }
}

void warp_scalar(const Field& from, Field& to, const Mesh& mesh, HeatChange change) {
  warp_rows_scalar(from, to, mesh, change, {0, from.height()});
}

}  // namespace emberscope
