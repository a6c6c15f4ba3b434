// A material's edges, cut at full size. A 16-bit lane holds two neighbouring pixels, which share a
// pixel of the half-size shading. The scalar target is the definition.

#include <algorithm>

#include "emberscope/stages/material.hpp"
#include "stages/fetch_early.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/material/coater_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "stages/shorts-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

/// What a pixel's coat is made from.
struct Uncoated {
  S heat;
  S nearer_lamp;  ///< The heat whose shadow falls here.
  S tone;         ///< This and the next are the shading's.
  S light;
  S height;   ///< In 64ths of a heat.
  S darkest;  ///< Of a print's shadows.
};

struct Coated {
  S tone;
  S lit;
  S clear;
};

/// `share` is in 255ths.
HWY_INLINE S share_of(S value, S share) {
  return hn::BitCast(Shorts{}, hn::ShiftRight<8>(as_unsigned(value * share + splat(255))));
}

/// Rises to 255 over the first 255 / kSteep heats.
template <int kSteep>
HWY_INLINE S cover_of(S heat) {
  return splat(kSteep) * within(heat, 0, 255 / kSteep);
}

HWY_INLINE S rest_of(S share) { return splat(255) - share; }
HWY_INLINE S shifted(S heat, S by) { return within(heat + by - splat(127), 0, 255); }

HWY_INLINE Coated with_ink(const Uncoated& at) {
  const S tone = shifted(at.heat, at.tone);
  const S thin = rest_of(cover_of<3>(tone));
  const S clear = share_of(thin, thin);
  return {tone, rest_of(clear), clear};
}

HWY_INLINE Coated with_glass(const Uncoated& at) {
  return {splat(140) + share_of(at.tone, splat(115)), at.tone,
          share_of(at.light, rest_of(at.tone))};
}

template <bool kToneFromHeat>
HWY_INLINE Coated with_solid(const Uncoated& at) {
  const S cover = cover_of<15>(at.heat - splat(14));
  const S shadow = share_of(cover_of<3>(at.nearer_lamp), splat(150));
  return {kToneFromHeat ? shifted(at.heat, at.tone) : at.tone, share_of(at.light, cover),
          share_of(rest_of(cover), rest_of(shadow))};
}

/// The shading's tone is a sharpness. By that, each edge is one pixel wide, however gentle the
/// slope of the heat is there.
HWY_INLINE Coated with_print(const Uncoated& at) {
  constexpr int kInkBits = 12;  // 64 heats. The edges lie halfway through each.
  const S past = hn::ShiftLeft<16 - kInkBits>(at.height) ^ splat(0x8000);
  const S crossed =
      within(splat(128) + hn::MulHigh(past, hn::ShiftLeft<6>(at.tone) + splat(260)), 0, 255);
  const S ink = hn::ShiftRight<6>(at.height) & splat(0xC0);
  const S tone = ink + hn::ShiftRight<2>(crossed);
  const S cover = hn::IfThenElse(ink > splat(0), splat(255), crossed);
  const S light = rest_of(share_of(cover_of<3>(at.nearer_lamp - tone - splat(20)), at.darkest));
  return {tone, share_of(light, cover), share_of(light, rest_of(cover))};
}

struct EvenAndOdd {
  S even;
  S odd;
};

HWY_INLINE EvenAndOdd pixels_at(const Byte* bytes) {
  const U both = hn::LoadU(Unsigned{}, reinterpret_cast<const std::uint16_t*>(bytes));
  return {hn::BitCast(Shorts{}, both) & splat(255), hn::BitCast(Shorts{}, hn::ShiftRight<8>(both))};
}

HWY_INLINE void store_pixels(S even, S odd, Byte* bytes) {
  hn::StoreU(even | hn::ShiftLeft<8>(odd), Shorts{}, reinterpret_cast<std::int16_t*>(bytes));
}

/// One row of the picture, from a half-size plane with a margin.
template <typename Value>
class EnlargedRow {
 public:
  EnlargedRow() = default;
  EnlargedRow(const Plane<Value>& half, int y)
      : upper_(half.row(y / 2)), lower_(half.row((y + 1) / 2)) {}

  /// `x` is of the half-size plane.
  HWY_INLINE EvenAndOdd at(std::ptrdiff_t x) const {
    const U here = column(x);
    return {hn::BitCast(Shorts{}, here),
            hn::BitCast(Shorts{}, hn::AverageRound(here, column(x + 1)))};
  }

 private:
  static HWY_INLINE U load(const Byte* values) { return as_unsigned(widened(values)); }
  static HWY_INLINE U load(const std::int16_t* values) {
    return as_unsigned(hn::LoadU(Shorts{}, values));
  }
  HWY_INLINE U column(std::ptrdiff_t x) const {
    return hn::AverageRound(load(upper_ + x), load(lower_ + x));
  }

  const Value* upper_ = nullptr;
  const Value* lower_ = nullptr;
};

template <Coated (*kCoat)(const Uncoated&)>
[[gnu::flatten]] CoatRow coat_by(const Coater::Sources& from, int y, CoatRoom& room) {
  // The field's border is wider than this, at any size.
  const Vec2 shadow =
      polar(0.018F * std::min(from.depth, 2.0F) * from.heat.size().unit(), from.lamp);
  const S darkest = splat(static_cast<int>(255 * std::min(0.3F * from.depth, 0.7F)));
  const std::ptrdiff_t ahead = 2 * from.heat.stride();
  const Byte* heats = from.heat.row(y);
  const Byte* nearer_lamp = from.heat.row(y - round_to_int(shadow.y)) + round_to_int(shadow.x);
  const EnlargedRow tones{from.shading.tone, y};
  const EnlargedRow lights{from.shading.light, y};
  const Plane<Byte>& next = y % 2 == 0 ? from.shading.tone : from.shading.light;
  fetch_early(next.row(y / 2 + 2), next.width());
  EnlargedRow<std::int16_t> heights;
  constexpr bool kHasHeights = kCoat == with_print;
  if (kHasHeights && from.shading.heights) heights = {*from.shading.heights, y};
  for (std::ptrdiff_t x = 0, end = from.shading.tone.width(); x < end; x += kShortRun) {
    fetch_early(std::max(heats, nearer_lamp) + ahead + 2 * x, 1);
    const EvenAndOdd heat = pixels_at(heats + 2 * x);
    const EvenAndOdd nearer = pixels_at(nearer_lamp + 2 * x);
    const EvenAndOdd tone = tones.at(x);
    const EvenAndOdd light = lights.at(x);
    const EvenAndOdd height = kHasHeights ? heights.at(x) : heat;
    const Coated even =
        kCoat({heat.even, nearer.even, tone.even, light.even, height.even, darkest});
    const Coated odd = kCoat({heat.odd, nearer.odd, tone.odd, light.odd, height.odd, darkest});
    store_pixels(even.tone, odd.tone, &room.tone[2 * x]);
    store_pixels(even.lit, odd.lit, &room.lit[2 * x]);
    store_pixels(even.clear, odd.clear, &room.clear[2 * x]);
  }
  return {room.tone.data(), room.lit.data(), room.clear.data()};
}

alignas(Field::kWidestVector) constexpr CoatRoom::Row kAllLit = [] {
  CoatRoom::Row row{};
  row.fill(255);
  return row;
}();

/// Light hides the ground by its heat alone.
CoatRow coat_with_light(const Field& field, int y, CoatRoom& room) {
  const hn::CappedTag<Byte, Field::kWidestVector> bytes;
  const Byte* heats = field.row(y);
  for (int x = 0, end = field.width() + kRun; x < end; x += static_cast<int>(hn::Lanes(bytes))) {
    const auto heat = hn::LoadU(bytes, heats + x);
    hn::Store(hn::SaturatedSub(hn::Not(heat), hn::SaturatedAdd(heat, heat)), bytes, &room.clear[x]);
  }
  fetch_early(field.row(y + 2), field.width());
  return {heats, kAllLit.data(), room.clear.data()};
}

CoatRow coat_row(MaterialKind kind, const Coater::Sources& from, int y, CoatRoom& room) {
  switch (kind) {
    case MaterialKind::kLight: return coat_with_light(from.heat, y, room);
    case MaterialKind::kPaint: return coat_by<with_solid<true>>(from, y, room);
    case MaterialKind::kInk: return coat_by<with_ink>(from, y, room);
    case MaterialKind::kPrint: return coat_by<with_print>(from, y, room);
    case MaterialKind::kGlass: return coat_by<with_glass>(from, y, room);
    default: return coat_by<with_solid<false>>(from, y, room);
  }
}

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberscope {

HWY_EXPORT(coat_row);

void Coater::prepare(const ReducedHeat& reduced, const MaterialSettings& material,
                     const Viewpoint& view) {
  material_ = material;
  lamp_ = view.lamp;
  if (material.kind() != MaterialKind::kLight) shade(reduced);
  if (view.kind == ViewKind::kFlat) return distance_.reset();
  if (!distance_) distance_.emplace(size_);
  distance_->find(view);
}

CoatRow Coater::row(const Field& heat, int y, CoatRoom& room) const {
  const CoatRow unveiled = HWY_DYNAMIC_DISPATCH(coat_row)(
      material_.kind(), {heat, shading_, material_.depth, lamp_}, y, room);
  return distance_ ? distance_->veiled(unveiled, y, room) : unveiled;
}

}  // namespace emberscope
#endif
