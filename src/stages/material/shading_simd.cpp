// A material's slopes, shaded at half size. Plain loops, which the compiler vectorises for each
// target. The scalar one is the definition.

#include <algorithm>
#include <array>

#include "emberscope/stages/material.hpp"
#include "stages/bands.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/material/shading_simd.cpp"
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

struct ShadedRows {
  HalfPlane& tone;
  HalfPlane& light;
  Rows rows;
};

/// Each step is a loop of its own. As one, its chain is too long for the processor to overlap.
template <Shading (*kShade)(const Facet&)>
[[gnu::flatten]] void shade_by(const ReducedHeat& reduced, float depth, float lamp,
                               ShadedRows out) {
  constexpr int kPiece = 512;
  const Size size = out.tone.size();
  const Vec2 towards = polar(1, lamp);
  const float scale = steepness(reduced, depth);
  const std::ptrdiff_t step = reduced.step();
  const std::ptrdiff_t down = step * reduced.heights().stride();
  const float heats_in_rise = 1 / real(64 * 4 * step);
  const float place_step = towards.x / size.unit();
  std::array<std::array<float, kPiece>, 5> numbers;
  auto& [right, up, flat, tones, lights] = numbers;
  for (int y = out.rows.first; y < out.rows.end; ++y) {
    const float first_place = dot(size.point_at(0, y), towards);
    for (int first = 0; first < size.width; first += kPiece) {
      const int count = std::min(kPiece, size.width - first);
      const std::int16_t* at = reduced.heights().row(y) + first;
      const Byte* heats = reduced.half().row(y) + first;
      for (int i = 0; i < count; ++i) {
        right[i] = real(at[i + step] - at[i - step]);
        up[i] = real(at[i - down] - at[i + down]);
        const Vec2 fall = Vec2{right[i], up[i]} * -scale;
        flat[i] = 1 / std::sqrt(1 + dot(fall, fall));
      }
      for (int i = 0; i < count; ++i) {
        const int x = first + i;
        const Vec2 rise{right[i], up[i]};
        const Vec2 fall = rise * -scale;
        const std::uint32_t seed = static_cast<std::uint32_t>(x + 4099 * y) * 0x9E37'79B1U;
        const auto noise = static_cast<std::int32_t>((seed ^ seed >> 15U) * 0x85EB'CA6BU);
        const Shading shading =
            kShade({real(heats[i]) * (1.0F / 255), real(at[i]) * (1.0F / (255 << 6)),
                    Vec2{dot(fall, towards), dot(fall, across(towards))} * flat[i], flat[i],
                    first_place + place_step * real(x), real(noise) * 0x1p-31F,
                    length(rise) * heats_in_rise});
        tones[i] = shading.tone;
        lights[i] = shading.light;
      }
      const auto byte = [](float share) { return static_cast<Byte>(255 * saturate(share)); };
      std::transform(tones.begin(), tones.begin() + count, out.tone.row(y) + first, byte);
      std::transform(lights.begin(), lights.begin() + count, out.light.row(y) + first, byte);
    }
  }
}

void shade_slopes(const ReducedHeat& reduced, const MaterialSettings& material, float lamp,
                  HalfPlane& tone, HalfPlane& light, Rows rows) {
  const ShadedRows out{tone, light, rows};
  const float depth = material.depth;
  switch (material.kind()) {
    case MaterialKind::kPaint: return shade_by<shade_paint>(reduced, depth, lamp, out);
    case MaterialKind::kInk: return shade_by<shade_ink>(reduced, depth, lamp, out);
    case MaterialKind::kPrint: return shade_by<shade_print>(reduced, depth, lamp, out);
    case MaterialKind::kMetal: return shade_by<shade_metal>(reduced, depth, lamp, out);
    case MaterialKind::kPearl: return shade_by<shade_pearl>(reduced, depth, lamp, out);
    case MaterialKind::kGlass: return shade_by<shade_glass>(reduced, depth, lamp, out);
    default: return;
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
HWY_EXPORT(refract_rows);

void Coater::shade(const ReducedHeat& reduced) {
  in_bands(shading_.tone.size(), [&](Rows rows) {
    HWY_DYNAMIC_DISPATCH(shade_slopes)
    (reduced, material_, lamp_, shading_.tone, shading_.light, rows);
  });
  shading_.tone.extend_edges();
  shading_.light.extend_edges();
  if (material_.kind() != MaterialKind::kPrint) return shading_.heights.reset();
  shading_.heights = reduced.heights();
}

void Coater::refract(const ReducedHeat& reduced, Field& behind) {
  HWY_DYNAMIC_DISPATCH(refract_rows)(reduced, material_.depth, behind, scratch_);
  std::swap(behind, scratch_);
}

}  // namespace emberscope
#endif
