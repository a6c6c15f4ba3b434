// Slopes are shaded at half size, and edges are cut at full size. Plain loops, which the compiler
// vectorises for each target. The scalar one is the definition.

#include <algorithm>
#include <array>

#include "emberscope/stages/material.hpp"
#include "stages/bands.hpp"
#include "stages/enlarge_row.hpp"
#include "stages/finish/fixed_point.hpp"
#include "stages/independent_loop.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/material/coater_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

using Byte = std::uint8_t;
using HalfPlane = Plane<Byte>;
template <typename Value>
using FullRow = std::array<Value, kLargestField.width + Field::kWidestVector>;

/// A point of the surface that the heat makes.
struct Facet {
  float heat;     ///< 0 to 1.
  float soft;     ///< The same, blurred.
  Vec2 normal;    ///< Its part along the screen: x towards the lamp, and y across that.
  float towards;  ///< Its part towards the eye.
  float place;    ///< How far towards the lamp it lies on the screen.
  float grain;    ///< Noise from -1 to 1.
  float step;     ///< How many heats lie between two neighbouring pixels.

  /// Of a lamp that stands halfway between the side and the eye.
  HWY_INLINE float lamplight() const { return 0.68F * normal.x + 0.73F * towards; }

  HWY_INLINE float highlight(float narrowness) const {
    const float miss = (normal.x - 0.5F) * (normal.x - 0.5F) + 0.55F * normal.y * normal.y;
    const float near = saturate(1 - narrowness * miss);
    return near * near;
  }
};

/// Each from 0 to 1. What they mean is up to the material's second step.
struct Shading {
  float tone;
  float light;
};

/// The tone is added to the heat, less a half.
HWY_INLINE Shading shade_paint(const Facet& f) {
  return {0.47F + 0.12F * f.normal.x + 0.8F * f.highlight(9),
          0.15F + f.lamplight() + 0.6F * saturate(-f.normal.x - 0.45F)};
}

HWY_INLINE Shading shade_ink(const Facet& f) {
  const float wet_edge = 2.4F * std::max(f.heat - f.soft, 0.0F) + 0.16F * (1 - f.towards);
  return {0.5F + wet_edge + 0.05F * f.grain * std::min(3 * f.heat, 1.0F), 1};
}

/// The tone is the sharpness that makes an edge one pixel wide.
HWY_INLINE Shading shade_print(const Facet& f) { return {0.8F / (f.step + 0.1F), 1}; }

/// The room has a bright window, a dark horizon, and a floor that throws some light back.
HWY_INLINE Shading shade_metal(const Facet& f) {
  const float up = f.normal.x + 0.03F * f.place + 0.14F * f.soft + 0.3F * f.normal.y * f.normal.y;
  const float sky = ease(7 * up - 0.4F) * (0.9F - 0.5F * up);
  const float floor =
      0.2F + 0.45F * ease(-2.2F * up - 0.7F) + 0.12F * saturate(1 - 6 * std::abs(up));
  return {std::max(sky, floor) + 0.07F * sine(1.7F * f.normal.y + up) + 0.1F * f.soft +
              0.6F * f.highlight(9),
          0.45F + 1.3F * f.soft};
}

HWY_INLINE Shading shade_pearl(const Facet& f) {
  const float film =
      0.62F - 0.45F * f.towards + 0.25F * f.soft + 0.1F * f.place + 0.1F * f.normal.y;
  return {mix(std::clamp(film, 0.0F, 0.8F), 1.0F, f.highlight(5)),
          0.42F + 0.42F * f.lamplight() + 0.25F * f.soft};
}

/// The tone is the light that it mirrors, and the light is what it lets through.
HWY_INLINE Shading shade_glass(const Facet& f) {
  const float rim = 1 - f.towards;
  return {1.1F * f.highlight(22) + 1.3F * rim * saturate(0.15F - f.normal.x) + 0.16F * f.soft,
          1 - 1.3F * rim * saturate(0.5F + f.normal.x)};
}

/// Turns a difference of heights into a slope that is the same at any size.
HWY_INLINE float steepness(const ReducedHeat& reduced, float depth) {
  return 0.045F * depth * reduced.half().size().unit() / (2 * real(reduced.step()) * (255 << 6));
}

template <Shading (*kShade)(const Facet&)>
[[gnu::flatten]] void shade_by(const ReducedHeat& reduced, float depth, float lamp, HalfPlane& tone,
                               HalfPlane& light) {
  const Size size = tone.size();
  const Vec2 towards = polar(1, lamp);
  const float scale = steepness(reduced, depth);
  const std::ptrdiff_t step = reduced.step();
  const std::ptrdiff_t down = step * reduced.heights().stride();
  const float heats_in_rise = 1 / real(64 * 4 * step);
  const float place_step = towards.x / size.unit();
  for (int y = 0; y < size.height; ++y) {
    const std::int16_t* at = reduced.heights().row(y);
    const Byte* heats = reduced.half().row(y);
    const float first_place = dot(size.point_at(0, y), towards);
    Byte* HWY_RESTRICT tones = tone.row(y);
    Byte* HWY_RESTRICT lights = light.row(y);
    EMBERSCOPE_INDEPENDENT_LOOP
    for (int x = 0; x < size.width; ++x) {
      const Vec2 rise{real(at[x + step] - at[x - step]), real(at[x - down] - at[x + down])};
      const Vec2 fall = rise * -scale;
      const float flat = 1 / std::sqrt(1 + dot(fall, fall));
      const std::uint32_t seed = static_cast<std::uint32_t>(x + 4099 * y) * 0x9E37'79B1U;
      const auto noise = static_cast<std::int32_t>((seed ^ seed >> 15U) * 0x85EB'CA6BU);
      const Shading shading =
          kShade({real(heats[x]) * (1.0F / 255), real(at[x]) * (1.0F / (255 << 6)),
                  Vec2{dot(fall, towards), dot(fall, across(towards))} * flat, flat,
                  first_place + place_step * real(x), real(noise) * 0x1p-31F,
                  length(rise) * heats_in_rise});
      tones[x] = static_cast<Byte>(255 * saturate(shading.tone));
      lights[x] = static_cast<Byte>(255 * saturate(shading.light));
    }
  }
  tone.extend_edges();
  light.extend_edges();
}

void shade_slopes(const ReducedHeat& reduced, const MaterialSettings& material, float lamp,
                  HalfPlane& tone, HalfPlane& light) {
  const float depth = material.depth;
  switch (material.kind()) {
    case MaterialKind::kPaint: return shade_by<shade_paint>(reduced, depth, lamp, tone, light);
    case MaterialKind::kInk: return shade_by<shade_ink>(reduced, depth, lamp, tone, light);
    case MaterialKind::kPrint: return shade_by<shade_print>(reduced, depth, lamp, tone, light);
    case MaterialKind::kMetal: return shade_by<shade_metal>(reduced, depth, lamp, tone, light);
    case MaterialKind::kPearl: return shade_by<shade_pearl>(reduced, depth, lamp, tone, light);
    case MaterialKind::kGlass: return shade_by<shade_glass>(reduced, depth, lamp, tone, light);
    default: return;
  }
}

/// One row of all that the second step reads and writes.
struct CoatRow {
  int width;
  const Byte* HWY_RESTRICT heat;
  const Byte* HWY_RESTRICT nearer_lamp;  ///< The heat whose shadow falls here.
  Byte* HWY_RESTRICT tone;
  Byte* HWY_RESTRICT lit;
  Byte* HWY_RESTRICT clear;
};

using fixed::share_of;

/// Rises to 255 over the first 255 / kSteep heats above `least`.
template <int kSteep>
HWY_INLINE Byte cover_of(Byte heat, Byte least = 0) {
  const auto over = static_cast<Byte>(heat > least ? heat - least : 0);
  return static_cast<Byte>(kSteep * (over < 255 / kSteep ? over : Byte{255 / kSteep}));
}

HWY_INLINE Byte rest_of(Byte share) { return static_cast<Byte>(255 - share); }

HWY_INLINE Byte shifted(Byte heat, Byte by) {
  const auto sum = static_cast<std::int16_t>(heat + by - 127);
  return static_cast<Byte>(sum < 0 ? 0 : sum > 255 ? 255 : sum);
}

void coat_with_light(CoatRow row) {
  std::copy_n(row.heat, row.width, row.tone);
  std::fill_n(row.lit, row.width, 255);
  EMBERSCOPE_INDEPENDENT_LOOP
  for (int x = 0; x < row.width; ++x) row.clear[x] = rest_of(cover_of<3>(row.heat[x]));
}

/// This and the next two find the enlarged shading in `tone` and `lit`.
void coat_with_ink(CoatRow row) {
  EMBERSCOPE_INDEPENDENT_LOOP
  for (int x = 0; x < row.width; ++x) {
    const Byte tone = shifted(row.heat[x], row.tone[x]);
    const Byte thin = rest_of(cover_of<3>(tone));
    const Byte clear = share_of(thin, thin);
    row.tone[x] = tone;
    row.clear[x] = clear;
    row.lit[x] = rest_of(clear);
  }
}

void coat_with_glass(CoatRow row) {
  EMBERSCOPE_INDEPENDENT_LOOP
  for (int x = 0; x < row.width; ++x) {
    row.clear[x] = share_of(row.lit[x], rest_of(row.tone[x]));
    row.lit[x] = row.tone[x];
    row.tone[x] = static_cast<Byte>(140 + share_of(row.tone[x], 115));
  }
}

template <bool kToneFromHeat>
void coat_with_solid(CoatRow row) {
  EMBERSCOPE_INDEPENDENT_LOOP
  for (int x = 0; x < row.width; ++x) {
    const Byte cover = cover_of<15>(row.heat[x], 14);
    const Byte shadow = share_of(cover_of<3>(row.nearer_lamp[x]), 150);
    if constexpr (kToneFromHeat) row.tone[x] = shifted(row.heat[x], row.tone[x]);
    row.lit[x] = share_of(row.lit[x], cover);
    row.clear[x] = share_of(rest_of(cover), rest_of(shadow));
  }
}

/// This finds the sharpness in `tone`. By that, each edge is one pixel wide, however gentle the
/// slope of the heat is there.
void coat_with_print(CoatRow row, const ReducedHeat& reduced, int y, float depth) {
  using Short = std::int16_t;
  constexpr int kInkBits = 12;  // 64 heats, in the 64ths that heights have.
  FullRow<std::uint16_t> heights;
  enlarge_row(reduced.heights(), y, heights.data());
  const auto darkest = static_cast<Byte>(255 * std::min(0.3F * depth, 0.7F));
  const auto byte = [](Short value) {
    return static_cast<Byte>(value < 0 ? Short{0} : value > 255 ? Short{255} : value);
  };
  EMBERSCOPE_INDEPENDENT_LOOP
  for (int x = 0; x < row.width; ++x) {
    // The edges lie halfway through each 64 heats.
    const auto past = static_cast<Short>((heights[x] << (16 - kInkBits)) ^ 0x8000);
    const auto sharpness = static_cast<Short>(64 * row.tone[x] + 260);
    row.lit[x] =
        byte(static_cast<Short>(128 + static_cast<Short>(fixed::product(past, sharpness))));
    row.tone[x] = static_cast<Byte>(heights[x] >> 6U & 0xC0U);
  }
  EMBERSCOPE_INDEPENDENT_LOOP
  for (int x = 0; x < row.width; ++x) {
    const Byte crossed = row.lit[x];
    const auto tone = static_cast<Byte>(row.tone[x] + (crossed >> 2U));
    const Byte cover = row.tone[x] > 0 ? Byte{255} : crossed;
    const Byte higher =
        cover_of<3>(row.nearer_lamp[x], tone < 235 ? static_cast<Byte>(tone + 20) : Byte{255});
    const Byte light = rest_of(share_of(higher, darkest));
    row.tone[x] = tone;
    row.lit[x] = share_of(light, cover);
    row.clear[x] = share_of(light, rest_of(cover));
  }
}

void coat_rows(const Field& heat, const ReducedHeat& reduced, const MaterialSettings& material,
               float lamp, const HalfPlane& tone, const HalfPlane& light, Coat& coat, Rows rows) {
  // The field's border is wider than this, at any size.
  const Vec2 shadow = polar(0.018F * std::min(material.depth, 2.0F) * heat.size().unit(), lamp);
  const MaterialKind kind = material.kind();
  for (int y = rows.first; y < rows.end; ++y) {
    const CoatRow row{heat.width(),
                      heat.row(y),
                      heat.row(y - round_to_int(shadow.y)) + round_to_int(shadow.x),
                      coat.tone.row(y),
                      coat.lit.row(y),
                      coat.clear.row(y)};
    if (kind != MaterialKind::kLight) {
      enlarge_row(tone, y, row.tone);
      enlarge_row(light, y, row.lit);
      coat.tone.clear_overrun(y);
      coat.lit.clear_overrun(y);
    }
    switch (kind) {
      case MaterialKind::kLight: coat_with_light(row); break;
      case MaterialKind::kPaint: coat_with_solid<true>(row); break;
      case MaterialKind::kInk: coat_with_ink(row); break;
      case MaterialKind::kPrint: coat_with_print(row, reduced, y, material.depth); break;
      case MaterialKind::kGlass: coat_with_glass(row); break;
      default: coat_with_solid<false>(row);
    }
  }
}

void refract_rows(const ReducedHeat& reduced, float depth, const Field& from, Field& to) {
  const auto [width, height] = from.size();
  const float scale = steepness(reduced, depth);
  const float reach = 0.9F * from.size().unit();
  const std::ptrdiff_t step = reduced.step();
  const std::ptrdiff_t down = step * reduced.heights().stride();
  const auto stride = static_cast<std::int32_t>(from.stride());
  const Byte* tones = from.row(0);
  FullRow<std::int32_t> sources;
  for (int y = 0; y < height; ++y) {
    const std::int16_t* at = reduced.heights().row(y);
    for (int x = 0; x < width; ++x) {
      const Vec2 rise =
          Vec2{real(at[x + step] - at[x - step]), real(at[x + down] - at[x - down])} * scale;
      const Vec2 bend = rise * (reach / (1 + std::abs(rise.x) + std::abs(rise.y)));
      sources[x] = std::clamp(y + static_cast<int>(bend.y), 0, height - 1) * stride +
                   std::clamp(x + static_cast<int>(bend.x), 0, width - 1);
    }
    Byte* out = to.row(y);
    for (int x = 0; x < width; ++x) out[x] = tones[sources[x]];
  }
}

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberscope {

HWY_EXPORT(shade_slopes);
HWY_EXPORT(coat_rows);
HWY_EXPORT(refract_rows);

void Coater::coat(const Field& heat, const ReducedHeat& reduced, const MaterialSettings& material,
                  float lamp, Coat& coat) {
  HWY_DYNAMIC_DISPATCH(shade_slopes)(reduced, material, lamp, tone_, light_);
  in_bands(heat.size(), [&](Rows rows) {
    HWY_DYNAMIC_DISPATCH(coat_rows)(heat, reduced, material, lamp, tone_, light_, coat, rows);
  });
}

void Coater::refract(const ReducedHeat& reduced, float depth, Field& behind) {
  HWY_DYNAMIC_DISPATCH(refract_rows)(reduced, depth, behind, scratch_);
  std::swap(behind, scratch_);
}

}  // namespace emberscope
#endif
