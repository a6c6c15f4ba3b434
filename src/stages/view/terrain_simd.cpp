// The surface is cut into slices across the view. They are drawn from near to far, and each column
// keeps the highest point so far. The scalar target is the definition.

#include "emberscope/stages/terrain.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "emberscope/base/noise.hpp"
#include "emberscope/stages/smooth_map.hpp"
#include "stages/fetch_early.hpp"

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

using Parts [[gnu::vector_size(sizeof(Spot))]] = float;

HWY_INLINE Parts parts_of(const Spot& spot) { return std::bit_cast<Parts>(spot); }

HWY_INLINE Spot between(const Spot& a, const Spot& b, float share) {
  return std::bit_cast<Spot>(parts_of(a) + (parts_of(b) - parts_of(a)) * share);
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
  const Parts scale{-cut.rows_in_unit, 1, 1 - cut.haze, 1 - cut.haze};
  const Parts shift{cut.foot, 0, 0, 255 * cut.haze};
  Spot* HWY_RESTRICT out = buffers.slice.data();
  const int width = buffers.spots.width();
  for (int column = 0, end = buffers.far_spots.width(); column < end; ++column) {
    const Spot left = far(column);
    const Spot right = far(column + 1);
#pragma GCC unroll 4
    for (int i = 0; i < kFarCell; ++i) {
      const int x = std::min(kFarCell * column + i, width);
      const Spot spot = between(near(x), between(left, right, real(i) / kFarCell), cut.far_share);
      out[x] = std::bit_cast<Spot>(parts_of(spot) * scale + shift);
    }
  }
}

// A lane is a column of the picture.
using Floats = hn::CappedTag<float, 8>;
using Words = hn::RebindToSigned<Floats>;
using F = hn::Vec<Floats>;
using W = hn::Vec<Words>;
constexpr int kColumns = static_cast<int>(hn::MaxLanes(Floats{}));

HWY_INLINE F all(float value) { return hn::Set(Floats{}, value); }

HWY_INLINE W whole(F value) {
  // Highway's own conversion takes five more steps, for values that never come.
#if HWY_TARGET <= HWY_AVX2
  return W{_mm256_cvttps_epi32(value.raw)};
#else
  return hn::ConvertTo(Words{}, value);
#endif
}

/// A Spot for each column.
struct Spots {
  F row;
  F tone;
  F lit;
  F clear;

  static HWY_INLINE Spots load(const Spot* spots) {
    Spots loaded{all(0), all(0), all(0), all(0)};
    hn::LoadInterleaved4(Floats{}, &spots->height, loaded.row, loaded.tone, loaded.lit,
                         loaded.clear);
    return loaded;
  }

  static HWY_INLINE Spots unpacked(W pixels) {
    const auto level = [](W bytes) HWY_ATTR {
      return hn::ConvertTo(Floats{}, bytes & hn::Set(Words{}, 255));
    };
    return {all(0), level(pixels), level(hn::ShiftRight<8>(pixels)),
            level(hn::ShiftRight<16>(pixels))};
  }

  HWY_INLINE W packed() const {
    const auto byte = [](F level) HWY_ATTR { return whole(hn::Clamp(level, all(0), all(255))); };
    return byte(tone) | hn::ShiftLeft<8>(byte(lit)) | hn::ShiftLeft<16>(byte(clear));
  }

  HWY_INLINE Spots towards(const Spots& other, F share) const {
    return {row, tone + (other.tone - tone) * share, lit + (other.lit - lit) * share,
            clear + (other.clear - clear) * share};
  }
};

/// Covers the columns from `x` on, each from its spot down to its top so far. The highest pixel of
/// a column is only partly covered, and holds the colour of that part.
HWY_INLINE void cover(Buffers& buffers, int x) {
  const Spots spot = Spots::load(&buffers.seen[x]);
  const F top = hn::LoadU(Floats{}, &buffers.tops[x]);
  const F highest = hn::Max(spot.row, all(0));
  const auto rises = highest < top;
  if (hn::AllFalse(Floats{}, rises)) return;
  hn::StoreU(hn::Min(highest, top), Floats{}, &buffers.tops[x]);

  const Spots last = Spots::load(&buffers.last[x]);
  const F per_row = all(1) / hn::IfThenElse(rises, last.row - spot.row + all(1e-3F), all(1));
  const auto at = [&](F row) HWY_ATTR { return spot.towards(last, (row - spot.row) * per_row); };
  const F shared = hn::Floor(top);
  const F fresh = hn::IfThenElseZero(rises, top - hn::Max(shared, highest));
  const F covered = shared + all(1) - top;
  W peaks = hn::LoadU(Words{}, &buffers.peaks[x]);
  const W joint =
      Spots::unpacked(peaks).towards(at(top - fresh), fresh / (fresh + covered)).packed();

  const F first = hn::IfThenElse(rises, hn::Floor(highest), all(kLargestField.height));
  const F lowest = hn::IfThenElseZero(rises, shared);
  const auto end = static_cast<int>(hn::GetLane(hn::MinOfLanes(Floats{}, first)));
  const auto where = [](auto mask) HWY_ATTR { return hn::RebindMask(Words{}, mask); };
  fetch_early(buffers.pixels.row(0) + (end - 3) * buffers.pixels.stride() + x, 1);
  for (auto y = static_cast<int>(hn::GetLane(hn::MaxOfLanes(Floats{}, lowest))); y >= end; --y) {
    const F row = all(real(y));
    const W drawn = hn::IfThenElse(where(row == shared), joint, at(hn::Max(row, highest)).packed());
    const auto is_covered = where(hn::And(first <= row, row <= shared));
    std::int32_t* pixels = buffers.pixels.row(y) + x;
    hn::StoreU(hn::IfThenElse(is_covered, drawn, hn::LoadU(Words{}, pixels)), Words{}, pixels);
    peaks = hn::IfThenElse(is_covered, drawn, peaks);
  }
  hn::StoreU(peaks, Words{}, &buffers.peaks[x]);
}

void draw_slices(Buffers& buffers, const Viewpoint& view) {
  const Size size = buffers.pixels.size();
  const Camera& camera = view.camera;
  const float pixels_in_unit = size.unit() / camera.up.y;
  const float horizon = real(size.height) / 2 + camera.centre.y * pixels_in_unit;
  const Vec2 corner = size.corner();
  const float left = camera.looks_at(size.point_at(0, 0)).x;
  const auto last_cell = real(buffers.spots.width() - 1);
  // The first slice lies along the bottom of the screen.
  const float below_horizon = std::max(real(size.height) - horizon, 1.0F) / pixels_in_unit;
  const float nearest = 1 / (below_horizon / (kEyeHeight * kFocalLength) + 1 / kFarthest);
  const float growth = std::pow(kFarthest / nearest, 1.0F / (kSlices - 1));

  std::array<int, kLargestField.width / 2> cells;
  std::array<float, kLargestField.width / 2> shares;
  std::fill_n(buffers.tops.begin(), size.width, real(size.height));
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
    std::swap(buffers.seen, buffers.last);
    const Spot* HWY_RESTRICT cut = buffers.slice.data();
    Spot* HWY_RESTRICT seen = buffers.seen.data();
#pragma GCC unroll 4
    for (int x = 0; x < size.width; ++x)
      seen[x] = between(cut[cells[x]], cut[cells[x] + 1], shares[x]);
    if (slice == 0) {
      buffers.last = buffers.seen;
      for (Spot& below : buffers.last) below.height = real(size.height);
    }
    for (int x = 0; x < size.width; x += kColumns) cover(buffers, x);
  }
}

/// The farthest slice is all haze, so the sky needs no edge.
void split_pixels(Buffers& buffers) {
  constexpr std::int32_t kSky = 255 << 16;
  const hn::CappedTag<std::uint8_t, Field::kWidestVector> bytes;
  const auto [columns, rows] = buffers.pixels.size();
  const std::span tops = std::span{buffers.tops}.first(columns);
  const auto [highest, lowest] = std::ranges::minmax(tops);
  for (int y = 0; y < rows; ++y) {
    // The rows that are all sky are read from the first of them.
    const float bottom = real(y + 1);
    std::int32_t* HWY_RESTRICT pixels = buffers.pixels.row(bottom <= highest ? 0 : y);
    if (bottom <= lowest && (y == 0 || bottom > highest)) {
      for (int x = 0; x < columns; ++x) pixels[x] = bottom > tops[x] ? pixels[x] : kSky;
    }
    auto& [tones, lit, clear] = buffers.parts;
    const std::array parts{tones.row(y), lit.row(y), clear.row(y)};
    // What this writes past a row's end lies in the margin or in the next row, which come later.
    for (int x = 0; x < columns; x += static_cast<int>(hn::MaxLanes(bytes))) {
      auto first = hn::Zero(bytes);
      auto second = first;
      auto third = first;
      auto unused = first;
      hn::LoadInterleaved4(bytes, reinterpret_cast<const std::uint8_t*>(pixels + x), first, second,
                           third, unused);
      hn::StoreU(first, bytes, parts[0] + x);
      hn::StoreU(second, bytes, parts[1] + x);
      hn::StoreU(third, bytes, parts[2] + x);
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
  const int columns = field.halved().width + 8;  // A vector more, which is never covered.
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
          std::vector<Terrain::Spot>(columns),
          std::vector<float>(columns),
          std::vector<std::int32_t>(columns)};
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
