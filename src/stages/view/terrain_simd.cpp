// The surface is cut into slices across the view. They are drawn from near to far, and each column
// keeps the highest point so far. Plain loops: the scalar target is the definition.

#include "emberscope/stages/terrain.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "emberscope/base/noise.hpp"
#include "emberscope/stages/smooth_map.hpp"
#include "stages/fetch_early.hpp"
#include "stages/independent_loop.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/view/terrain_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Spot = Terrain::Spot;
using Buffers = Terrain::Buffers;

constexpr int kSlices = 150;
constexpr float kFarthest = 9;  // In the field's units, like the next.
constexpr float kEyeHeight = 0.85F;
constexpr float kFocalLength = 1.25F;
constexpr int kFarCell = 4;

HWY_INLINE Spot between(const Spot& a, const Spot& b, float share) {
  return {mix(a.height, b.height, share), mix(a.tone, b.tone, share), mix(a.lit, b.lit, share),
          mix(a.clear, b.clear, share)};
}

/// Gives each cell of `heights` its `height_at(x, y, soft heat, softer heat)`.
template <typename HeightAt>
HWY_INLINE void find_heights(Buffers& buffers, HeightAt height_at) {
  const HeatBlurs& blurs = buffers.blurs;
  const int narrow = blurs.size().unit() > 100 ? 1 : 0;
  for (int y = 0; y < blurs.size().height; ++y) {
    const std::uint16_t* soft = blurs.blur(narrow).row(y);
    const std::uint16_t* softer = blurs.blur(narrow + 2).row(y);
    const float* crags = buffers.crags.row(y);
    float* HWY_RESTRICT out = buffers.heights.row(y);
    const Vec2 first = blurs.size().point_at(0, y);
    const float step = 1 / blurs.size().unit();
    for (int x = 0, end = blurs.size().width; x < end; ++x) {
      out[x] = height_at(Vec2{first.x + step * real(x), first.y}, crags[x],
                         real(soft[x]) / HeatBlurs::kFull, real(softer[x]) / HeatBlurs::kFull);
    }
  }
  buffers.heights.extend_edges();
}

/// Gives each cell of `spots` its `spot_at(height, slope, heat, crag)`.
template <typename SpotAt>
HWY_INLINE void find_spots(Buffers& buffers, SpotAt spot_at) {
  const std::ptrdiff_t down = buffers.heights.stride();
  const float scale = buffers.heights.size().unit() / 2;
  for (int y = 0; y < buffers.spots.height(); ++y) {
    const float* at = buffers.heights.row(y);
    const std::uint16_t* heats = buffers.blurs.blur(0).row(y);
    const float* crags = buffers.crags.row(y);
    Spot* HWY_RESTRICT out = buffers.spots.row(y);
    for (int x = 0, end = buffers.spots.width(); x < end; ++x) {
      const Vec2 slope = Vec2{at[x + 1] - at[x - 1], at[x - down] - at[x + down]} * scale;
      out[x] = spot_at(at[x], slope, real(heats[x]) / HeatBlurs::kFull, crags[x]);
    }
  }
  buffers.spots.extend_edges();
}

[[gnu::flatten]] void shape_land(Buffers& buffers, const Viewpoint& view) {
  const float tallest = 0.62F * view.height;
  find_heights(buffers, [=](Vec2 /*point*/, float crag, float soft, float softer) {
    const float heat = mix(soft, softer, 0.8F);
    return tallest * (heat * (0.8F + 0.4F * crag) + 0.11F * crag);
  });
  const float sun = cosine(view.lamp);
  const float fog = 0.8F * view.fog;
  find_spots(buffers, [=](float height, Vec2 slope, float heat, float crag) {
    const float facing = (0.55F - 0.9F * sun * slope.x) / std::sqrt(1 + dot(slope, slope));
    const float light = saturate(0.3F + 0.95F * std::max(facing, 0.0F) + 0.1F * facing);
    const float tone =
        0.12F + 0.45F * heat + 0.65F * height / tallest + 0.1F * crag + 0.1F * facing;
    // Mist lies in the valleys, and the sky fills the shadows.
    const float mist = fog * saturate(0.9F - 4 * height / tallest);
    return Spot{height, 255 * saturate(tone), 255 * light * (1 - mist),
                mix(30 * (1 - light), 255.0F, mist)};
  });
}

[[gnu::flatten]] void shape_sea(Buffers& buffers, const Viewpoint& view, float time) {
  const float tallest = 0.13F * view.height;
  find_heights(buffers, [=](Vec2 p, float crag, float soft, float softer) {
    const auto crest = [&](Vec2 wave, float rate) {
      return 1 - std::abs(sine(dot(p, wave) + rate * time + 0.35F * crag));
    };
    const float chop = 0.3F * crest({0.5F, 1.3F}, 0.11F) + 0.17F * crest({-1.7F, 2.3F}, 0.16F) +
                       0.09F * crest({3.1F, 4.3F}, 0.23F) + 0.05F * crest({-5.3F, 7.9F}, 0.31F);
    return tallest * (chop * (0.7F + softer) + softer + 0.05F * soft);
  });
  find_spots(buffers, [=](float height, Vec2 slope, float heat, float crag) {
    // A face that leans away mirrors the sky, and one that leans towards the eye shows the depths.
    const float foam = saturate(heat * (1.2F + 2.5F * crag) + 2 * height / tallest - 1.7F);
    const float mirror = saturate(0.45F - 1.5F * slope.y) * (1 - foam);
    const float tone = 0.08F + 0.2F * heat + 0.15F * height / tallest + 0.7F * foam;
    return Spot{height, 255 * saturate(tone), 255 * (1 - 0.8F * mirror), 250 * mirror};
  });
}

void shrink_spots(Buffers& buffers) {
  const auto [width, height] = buffers.spots.size();
  buffers.far_spots.fill([&, width = width, height = height](int column, int row) {
    const auto at = [&](int x, int y) {
      return buffers.spots.row(
          std::min(kFarCell * row + y, height - 1))[std::min(kFarCell * column + x, width - 1)];
    };
    return between(between(at(0, 1), at(2, 0), 0.5F), between(at(1, 3), at(3, 2), 0.5F), 0.5F);
  });
}

/// From 0 to 1 and back, as a place goes on through the field's reflections.
HWY_INLINE float reflected(float spans) { return 2 * std::abs(off_whole(spans / 2)); }

struct Cut {
  float down;  ///< From 0 at the top of the field to 1.
  float far_share;
  float haze;
  float foot;  ///< The row of the picture at which the height is 0.
  float rows_in_unit;
};

/// Fills `slice` with the surface along one row of the field. Its heights are rows of the picture.
void cut_slice(Buffers& buffers, Cut cut) {
  const auto rows_at = [down = cut.down](const Plane<Spot>& plane) {
    const float place = down * real(plane.height() - 1);
    const int row = static_cast<int>(place);
    return [above = plane.row(row), below = plane.row(row + 1), share = place - real(row)](int x) {
      return between(above[x], below[x], share);
    };
  };
  const auto near = rows_at(buffers.spots);
  const auto far = rows_at(buffers.far_spots);
  const float seen = 1 - cut.haze;
  Spot* HWY_RESTRICT out = buffers.slice.data();
  for (int column = 0; column < buffers.far_spots.width(); ++column) {
    const Spot left = far(column);
    const Spot right = far(column + 1);
    for (int i = 0; i < kFarCell; ++i) {
      const int x = std::min(kFarCell * column + i, buffers.spots.width());
      const Spot spot = between(near(x), between(left, right, real(i) / kFarCell), cut.far_share);
      out[x] = {spot.height * -cut.rows_in_unit + cut.foot, spot.tone * 1 + 0, spot.lit * seen + 0,
                spot.clear * seen + 255 * cut.haze};
    }
  }
}

HWY_INLINE std::uint32_t packed(const Spot& spot) {
#if HWY_TARGET == HWY_SCALAR
  const auto byte = [](float value) {
    return static_cast<std::uint32_t>(std::clamp(static_cast<int>(value), 0, 255));
  };
  return byte(spot.height) | byte(spot.tone) << 8U | byte(spot.lit) << 16U |
         byte(spot.clear) << 24U;
#else
  const hn::FixedTag<float, 4> parts;
#if HWY_TARGET <= \
    HWY_SSSE3  // Highway's own conversion takes five more steps, for values that never come.
  const hn::Vec<hn::FixedTag<std::int32_t, 4>> whole{
      _mm_cvttps_epi32(hn::Load(parts, &spot.height).raw)};
#else
  const auto whole = hn::ConvertTo(hn::FixedTag<std::int32_t, 4>{}, hn::Load(parts, &spot.height));
#endif
  return hn::GetLane(hn::BitCast(hn::FixedTag<std::uint32_t, 1>{},
                                 hn::DemoteTo(hn::FixedTag<std::uint8_t, 4>{}, whole)));
#endif
}

HWY_INLINE Spot unpacked(std::uint32_t bytes) {
  return {0, real(bytes >> 8U & 255U), real(bytes >> 16U & 255U), real(bytes >> 24U)};
}

/// Covers a column from `spot`, whose height is its row, down to `top`. The highest pixel so far is
/// only partly covered, and holds the colour of that part.
HWY_INLINE void cover(std::uint32_t* column, std::ptrdiff_t stride, const Spot& spot,
                      const Spot& last, float top) {
  const float highest = std::max(spot.height, 0.0F);
  const int first = static_cast<int>(highest);
  const int shared = static_cast<int>(top);
  fetch_early(column + (first - 3) * stride, 1);
  const float per_row = 1 / (last.height - spot.height + 1e-3F);
  const auto at = [&](float row) { return between(spot, last, (row - spot.height) * per_row); };
  for (int y = first; y < shared; ++y) column[y * stride] = packed(at(std::max(real(y), highest)));
  const float fresh = top - std::max(real(shared), highest);
  const float covered = real(shared + 1) - top;
  column[shared * stride] = packed(
      between(unpacked(column[shared * stride]), at(top - fresh), fresh / (fresh + covered)));
}

void draw_slices(Buffers& buffers, const Viewpoint& view) {
  const Size size = buffers.pixels.size();
  const Camera& camera = view.camera;
  const float pixels_in_unit = size.unit() / camera.up.y;
  const float horizon = real(size.height) / 2 + camera.centre.y * pixels_in_unit;
  const Vec2 corner = size.corner();
  const float left = camera.looks_at(size.point_at(0, 0)).x;
  const auto last_cell = real(buffers.spots.width() - 1);
  const std::ptrdiff_t stride = buffers.pixels.stride();
  // The first slice lies along the bottom of the screen.
  const float below_horizon = std::max(real(size.height) - horizon, 1.0F) / pixels_in_unit;
  const float nearest = 1 / (below_horizon / (kEyeHeight * kFocalLength) + 1 / kFarthest);
  const float growth = std::pow(kFarthest / nearest, 1.0F / (kSlices - 1));

  std::array<int, kLargestField.width / 2> cells;
  std::array<float, kLargestField.width / 2> shares;
  std::ranges::fill(buffers.tops, real(size.height));
  float distance = nearest;
  for (int slice = 0; slice < kSlices; ++slice, distance *= growth) {
    const float away = real(slice) / (kSlices - 1);
    const float haze = std::pow(away, 3.6F - 2.6F * view.fog);
    const float cells_apart = distance * (growth - 1) * buffers.spots.size().unit();
    const float rows_in_unit = kFocalLength * pixels_in_unit / distance;
    // The nearest slices sink, so that the land rises into view from below the screen.
    cut_slice(buffers, {.down = reflected(1.25F - distance / (2 * corner.y) - view.travelled),
                        .far_share = saturate(0.25F * cells_apart - 0.9F),
                        .haze = haze,
                        .foot = horizon + kEyeHeight * rows_in_unit * (1 - distance / kFarthest),
                        .rows_in_unit = rows_in_unit * ease(6 * away)});

    const float spans = distance / (kFocalLength * 2 * corner.x);
    for (int x = 0; x < size.width; ++x) {
      const float place = last_cell * reflected(0.5F + spans * (left + real(x) / pixels_in_unit));
      cells[x] = static_cast<int>(place);
      shares[x] = place - real(cells[x]);
    }
    const Spot* slice_spots = buffers.slice.data();
    for (int x = 0; x < size.width; ++x) {
      const Spot spot = between(slice_spots[cells[x]], slice_spots[cells[x] + 1], shares[x]);
      float& top = buffers.tops[x];
      if (spot.height < top && top > 0) {
        const Spot below{real(size.height), spot.tone, spot.lit, spot.clear};
        cover(buffers.pixels.row(0) + x, stride, spot, slice == 0 ? below : buffers.last[x], top);
        top = std::max(spot.height, 0.0F);
      }
      buffers.last[x] = spot;
    }
  }
}

/// The farthest slice is all haze, so the sky needs no edge.
void split_pixels(Buffers& buffers) {
  constexpr std::uint32_t kSky = 255U << 24U;
  const auto [columns, rows] = buffers.pixels.size();
  const float* HWY_RESTRICT tops = buffers.tops.data();
  for (int y = 0; y < rows; ++y) {
    const std::uint32_t* HWY_RESTRICT pixels = buffers.pixels.row(y);
    std::uint8_t* HWY_RESTRICT tone = buffers.parts[0].row(y);
    std::uint8_t* HWY_RESTRICT lit = buffers.parts[1].row(y);
    std::uint8_t* HWY_RESTRICT clear = buffers.parts[2].row(y);
    fetch_early(buffers.pixels.row(y + 1), columns);
    for (const Plane<std::uint8_t>& part : buffers.parts) fetch_early(part.row(y + 1), columns);
    EMBERSCOPE_INDEPENDENT_LOOP
    for (int x = 0; x < columns; ++x) {
      const std::uint32_t drawn = pixels[x];
      const std::uint32_t pixel = real(y + 1) > tops[x] ? drawn : kSky;
      const auto high = static_cast<std::uint16_t>(pixel >> 16U);
      tone[x] = static_cast<std::uint8_t>(static_cast<std::uint16_t>(pixel) >> 8U);
      lit[x] = static_cast<std::uint8_t>(high);
      clear[x] = static_cast<std::uint8_t>(high >> 8U);
    }
  }
  for (Plane<std::uint8_t>& part : buffers.parts) part.extend_edges();
}

/// Row `y` of the picture, from a half-size plane with a margin.
void enlarge_row(const Plane<std::uint8_t>& half, int y, std::uint8_t* out) {
  const std::uint8_t* upper = half.row(y / 2);
  const std::uint8_t* lower = half.row((y + 1) / 2);
  const hn::CappedTag<std::uint8_t, Field::kWidestVector> bytes;
  const auto column = [&](std::ptrdiff_t x) HWY_ATTR {
    return hn::AverageRound(hn::LoadU(bytes, upper + x), hn::LoadU(bytes, lower + x));
  };
  for (std::ptrdiff_t x = 0, end = half.width(); x < end;
       x += std::ptrdiff_t{hn::MaxLanes(bytes)}) {
    fetch_early(lower + half.stride() + x, 1);
    hn::StoreInterleaved2(column(x), hn::AverageRound(column(x), column(x + 1)), bytes,
                          out + 2 * x);
  }
}

void draw_terrain(Buffers& buffers, const Viewpoint& view, float time) {
  view.kind == ViewKind::kSea ? shape_sea(buffers, view, time) : shape_land(buffers, view);
  shrink_spots(buffers);
  draw_slices(buffers, view);
  split_pixels(buffers);
}

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberscope {

HWY_EXPORT(draw_terrain);
HWY_EXPORT(enlarge_row);

namespace {

Terrain::Buffers terrain_buffers(Size field) {
  HeatBlurs blurs{field};
  const Size grid = blurs.size();
  const int columns = field.halved().width;
  Plane<float> crags{grid, 0};
  crags.fill([&](int x, int y) {
    float sum = 0;
    Vec2 point = grid.point_at(x, y) * 2;
    // Folded noise has sharp ridges.
    for (float height = 0.55F; height > 0.02F; height *= 0.47F, point = turned(point, 0.1F) * 2.1F)
      sum += height * (0.8F - 2 * std::abs(real(smooth_noise(point.x, point.y))));
    return sum;
  });
  return {std::move(blurs),
          std::move(crags),
          {grid, 1},
          {grid, 1},
          {cells_over(grid, HWY_NAMESPACE::kFarCell), 1},
          {field.halved(), 1},
          {{{field.halved(), 1}, {field.halved(), 1}, {field.halved(), 1}}},
          std::vector<Terrain::Spot>(grid.width + 1),
          std::vector<Terrain::Spot>(columns),
          std::vector<float>(columns)};
}

}  // namespace

Terrain::Terrain(Size field) : buffers_(terrain_buffers(field)) {}

void Terrain::draw(const Field& heat, const Viewpoint& view, float time) {
  buffers_.blurs.take(heat, 4);
  HWY_DYNAMIC_DISPATCH(draw_terrain)(buffers_, view, time);
}

CoatRow Terrain::row(const Field& /*heat*/, int y, CoatRoom& room) const {
  const std::array rows{room.tone.data(), room.lit.data(), room.clear.data()};
  for (std::size_t i = 0; i < rows.size(); ++i)
    HWY_DYNAMIC_DISPATCH(enlarge_row)(buffers_.parts[i], y, rows[i]);
  return {rows[0], rows[1], rows[2]};
}

}  // namespace emberscope
#endif
