// Within a wedge a kaleidoscope is a plain rotation or reflection, so each row is a few straight
// walks through the field, and nothing has to be baked. One quadrant is walked; the rest mirror it.

#include <array>
#include <cmath>
#include <cstring>

#include "stages/bands.hpp"
#include "stages/fetch_early.hpp"
#include "stages/mirror/detail.hpp"
#include "stages/mirror/reflect.hpp"
#include "stages/mirror/walk.hpp"

namespace emberscope {
namespace {

/// Where a wedge's own x and y axes point in the field, and how wide it is at a height of 1.
struct Wedge {
  Vec2 x_axis;
  Vec2 y_axis;
  float outer_slope;
};

/// The wedge of the field that is shown. Its point is the middle.
struct Source {
  Source(Size size, int order, float turn)
      : centre{real(size.width - 1) / 2, real(size.height - 1) / 2},
        angle(0.5F / real(order)),
        way((size.width >= size.height ? 0 : 0.25F) + turn) {
    const float from_level = std::abs(way - nearest(2 * way) / 2);
    const auto farthest = [&](float from_axis) {
      return from_axis + angle / 2 >= 0.25F ? 1 : sine(from_axis + angle / 2);
    };
    reach = std::min(centre.x / farthest(0.25F - from_level), centre.y / farthest(from_level));
  }

  Vec2 centre;
  float angle;  ///< In turns, like the next.
  float way;    ///< It usually lies along the longer side.
  float reach;  ///< In pixels: as far as it stays within the field.
};

}  // namespace

float detail_in_wedge(const Field& field, int order, float turn) {
  constexpr int kRings = 14;
  constexpr int kRays = 3;
  const Source source{field.size(), order, turn};
  return detail_at(field, kRings * kRays, [&](int i) {
    const int ring = 1 + i / kRays;
    // The far end shows only in the screen's corners.
    return source.centre + polar(0.85F * source.reach * real(ring) / kRings,
                                 source.way + 0.35F * real(i % kRays - 1) * source.angle);
  });
}

void kaleidoscope(const Field& from, Field& to, int order, float turn) {
  const Size size = from.size();
  const Source source{size, order, turn};
  const Vec2 centre = source.centre;
  const float angle = source.angle;
  const float first_side = source.way - angle / 2;
  // Just enough to reach the corners.
  const float scale = std::min(source.reach / length(centre), kLongestStep);

  std::array<Wedge, 8> wedges{};
  for (int i = 0; i < order / 2; ++i) {
    const bool flipped = i % 2 == 1;
    const Vec2 x_axis = polar(scale, first_side + angle * real(flipped ? i + 1 : -i));
    const float outer_side = angle * real(i + 1);
    wedges[i] = {x_axis, across(x_axis) * (flipped ? -1.0F : 1.0F),
                 cosine(outer_side) / sine(outer_side)};
  }

  const int half = (size.width + 1) / 2;
  in_bands(size, [&](Rows rows) {
    for (int y = rows.first; y < std::min(rows.end, (size.height + 1) / 2); ++y) {
      const float up = centre.y - real(y);
      for (const int next : {y + 1, size.height - 2 - y}) fetch_early(to.row(next), size.width);
      int x = 0;
      for (int i = 0; i < order / 2; ++i) {
        const Wedge& wedge = wedges[i];
        const int boundary = static_cast<int>(std::ceil(centre.x - up * wedge.outer_slope));
        const int end = i + 1 == order / 2 ? half : std::clamp(boundary, x, half);
        const Vec2 start = centre + wedge.x_axis * (centre.x - real(x)) + wedge.y_axis * up;
        walk(from, start, wedge.x_axis * -1, to.row(y) + x, end - x);
        x = end;
      }
      reflect_row(to.row(y), size.width);
      to.clear_overrun(y);
      std::memmove(to.row(size.height - 1 - y), to.row(y), size.width);
    }
  });
}

}  // namespace emberscope
