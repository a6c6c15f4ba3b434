#include "emberscope/stages/pen.hpp"
#include "stages/fetch_early.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/wave/stroke_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// The pixel at or after `place`, kept within 0 to `limit`.
HWY_INLINE int pixel_from(float place, int limit) {
  return static_cast<int>(std::clamp(place + 1, 0.0F, real(limit)));
}

enum class Laying { kPlain, kRounded, kOver };

template <Laying kLaying>
HWY_INLINE void draw_stroke_as(Field& field, const Stroke& stroke) {
  const hn::CappedTag<float, 16> d;
  const hn::Rebind<std::uint8_t, decltype(d)> bytes;
  const hn::RebindToUnsigned<decltype(d)> words;
  const Vec2 from = stroke.from;
  const Vec2 run = stroke.to - from;
  const float edge = stroke.radius + 0.5F;
  const Vec2 projector = run * (1 / std::max(dot(run, run), 1e-6F));
  const float rows_to_share = 1 / (std::abs(run.y) < 1e-3F ? 1e-3F : run.y);
  const auto zero = hn::Zero(d);
  const auto one = hn::Set(d, 1);
  const auto first_heat = hn::Set(d, stroke.from_heat);
  const auto heat_change = hn::Set(d, stroke.to_heat - stroke.from_heat);
  const int width = field.width();

  const int bottom = pixel_from(std::max(from.y, stroke.to.y) + edge, field.height());
  for (int y = pixel_from(std::min(from.y, stroke.to.y) - edge, field.height()); y < bottom; ++y) {
    // Only the part of the line within `edge` of this row can touch it.
    const float down = real(y) - from.y;
    const float enters = from.x + run.x * saturate((down - edge - 1) * rows_to_share);
    const float leaves = from.x + run.x * saturate((down + edge + 1) * rows_to_share);
    const float past_end =
        std::max({std::min(run.y, 0.0F) - down, down - std::max(run.y, 0.0F), 0.0F});
    const float reach = std::sqrt(std::max(edge * edge - past_end * past_end, 0.0F));
    const int right = pixel_from(std::max(enters, leaves) + reach, width);
    std::uint8_t* row = field.row(y);
    fetch_early(row + 4 * field.stride() + right, 1);
    for (int x = pixel_from(std::min(enters, leaves) - reach, width); x < right;
         x += static_cast<int>(hn::Lanes(d))) {
      const auto column = hn::Iota(d, 0) + hn::Set(d, real(x));
      const auto along = column - hn::Set(d, from.x);
      const auto projected = along * hn::Set(d, projector.x) + hn::Set(d, down * projector.y);
      const auto share = hn::Min(hn::Max(projected, zero), one);
      const auto off_x = along - share * hn::Set(d, run.x);
      const auto off_y = hn::Set(d, down) - share * hn::Set(d, run.y);
      const auto off_square = off_x * off_x + off_y * off_y;
      const auto cover = kLaying == Laying::kRounded
                             ? one - off_square * hn::Set(d, 1 / (edge * edge))
                             : hn::Min(hn::Set(d, edge) - hn::Sqrt(off_square), one);
      const auto within =
          hn::IfThenElseZero(column < hn::Set(d, real(right)), hn::Max(cover, zero));
      const auto under = hn::LoadU(bytes, row + x);
      auto heat = within * (first_heat + share * heat_change);
      if constexpr (kLaying == Laying::kOver)
        heat += (one - within) *
                hn::ConvertTo(d, hn::PromoteTo(hn::RebindToSigned<decltype(d)>{}, under));
      // Adding 2^23 rounds a heat, and leaves it in the lowest byte. On AVX3_DL, Highway 1.0
      // truncates words to bytes wrongly.
      const auto rounded = hn::BitCast(words, heat + hn::Set(d, 0x1p23F));
      const auto drawn = hn::U8FromU32(rounded & hn::Set(words, 0xFF));
      hn::StoreU(kLaying == Laying::kOver ? drawn : hn::Max(drawn, under), bytes, row + x);
    }
  }
}

void draw_stroke(Field& field, const Stroke& stroke) {
  draw_stroke_as<Laying::kPlain>(field, stroke);
}
void draw_stroke_over(Field& field, const Stroke& stroke) {
  draw_stroke_as<Laying::kOver>(field, stroke);
}
void draw_stroke_rounded(Field& field, const Stroke& stroke) {
  draw_stroke_as<Laying::kRounded>(field, stroke);
}

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberscope {

HWY_EXPORT(draw_stroke);
HWY_EXPORT(draw_stroke_over);
HWY_EXPORT(draw_stroke_rounded);

void draw(Field& field, const Stroke& stroke) { HWY_DYNAMIC_DISPATCH(draw_stroke)(field, stroke); }

void draw_rounded(Field& field, const Stroke& stroke) {
  HWY_DYNAMIC_DISPATCH(draw_stroke_rounded)(field, stroke);
}

void draw_over(Field& field, const Stroke& stroke) {
  HWY_DYNAMIC_DISPATCH(draw_stroke_over)(field, stroke);
}

}  // namespace emberscope
#endif
