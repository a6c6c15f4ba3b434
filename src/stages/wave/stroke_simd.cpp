#include <array>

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

/// The pixels that a stroke can touch, in some rows.
struct Spans {
  static constexpr int kRows = 16;

  HWY_INLINE Spans(const Stroke& stroke, float edge, int top, int width) {
    const Vec2 run = stroke.to - stroke.from;
    const float rows = std::abs(run.y) < 1e-3F ? 1e-3F : run.y;
    const float lean = run.x / rows;
    const float half_band = std::max(edge * length(run) / std::abs(rows), edge) * 1.001F + 0.01F;
    for (int i = 0; i < kRows; ++i) {
      // It lies within the endless band along its line, and no farther out than its round ends.
      const float down = real(top + i) - stroke.from.y;
      const float past_end =
          std::max(std::max(std::min(run.y, 0.0F) - down, down - std::max(run.y, 0.0F)), 0.0F);
      const float reach = std::sqrt(std::max(edge * edge - past_end * past_end, 0.0F));
      const float band = std::abs(run.y) < 1 ? 1e9F : half_band;
      const float left = std::max(down * lean - band, std::min(run.x, 0.0F) - reach);
      const float right = std::min(down * lean + band, std::max(run.x, 0.0F) + reach);
      firsts[i] = pixel_from(stroke.from.x + left, width);
      ends[i] = pixel_from(stroke.from.x + right, width);
    }
  }

  std::array<int, kRows> firsts;
  std::array<int, kRows> ends;
};

template <Laying kLaying>
[[gnu::flatten]] void draw_stroke_as(Field& field, const Stroke stroke) {
  const hn::CappedTag<float, 16> d;
  const hn::Rebind<std::uint8_t, decltype(d)> bytes;
  const hn::RebindToUnsigned<decltype(d)> words;
  constexpr int kLanes = static_cast<int>(hn::MaxLanes(d));
  const Vec2 from = stroke.from;
  const Vec2 run = stroke.to - from;
  const float edge = stroke.radius + 0.5F;
  const Vec2 projector = run * (1 / std::max(dot(run, run), 1e-6F));
  const auto zero = hn::Zero(d);
  const auto one = hn::Set(d, 1);
  const auto first_heat = hn::Set(d, stroke.from_heat);
  const auto heat_change = hn::Set(d, stroke.to_heat - stroke.from_heat);

  const auto draw_run = [&](std::uint8_t* heats, auto column, auto down) HWY_ATTR {
    const auto along = column - hn::Set(d, from.x);
    const auto projected = along * hn::Set(d, projector.x) + down * hn::Set(d, projector.y);
    const auto share = hn::Min(hn::Max(projected, zero), one);
    const auto off_x = along - share * hn::Set(d, run.x);
    const auto off_y = down - share * hn::Set(d, run.y);
    const auto off_square = off_x * off_x + off_y * off_y;
    const auto cover =
        hn::Max(kLaying == Laying::kRounded ? one - off_square * hn::Set(d, 1 / (edge * edge))
                                            : hn::Min(hn::Set(d, edge) - hn::Sqrt(off_square), one),
                zero);
    const auto under = hn::LoadU(bytes, heats);
    auto heat = cover * (first_heat + share * heat_change);
    if constexpr (kLaying == Laying::kOver)
      heat +=
          (one - cover) * hn::ConvertTo(d, hn::PromoteTo(hn::RebindToSigned<decltype(d)>{}, under));
    // Adding 2^23 rounds a heat, and leaves it in the lowest byte. On AVX3_DL, Highway 1.0
    // truncates words to bytes wrongly.
    const auto rounded = hn::BitCast(words, heat + hn::Set(d, 0x1p23F));
    const auto drawn = hn::U8FromU32(rounded & hn::Set(words, 0xFF));
    hn::StoreU(kLaying == Laying::kOver ? drawn : hn::Max(drawn, under), bytes, heats);
  };

  const int width = field.width();
  const std::ptrdiff_t stride = field.stride();
  const int bottom = pixel_from(std::max(from.y, stroke.to.y) + edge, field.height());
  int y = pixel_from(std::min(from.y, stroke.to.y) - edge, field.height());
  for (std::uint8_t* row = field.row(y); y < bottom;) {
    const Spans spans{stroke, edge, y, width};
    for (int i = 0; i < Spans::kRows && y < bottom; ++i, ++y, row += stride) {
      const int end = spans.ends[i];
      const auto down = hn::Set(d, real(y) - from.y);
      auto column = hn::Iota(d, 0) + hn::Set(d, real(spans.firsts[i]));
      fetch_early(row + 4 * stride + end, 1);
      for (int x = spans.firsts[i]; x < end; x += kLanes, column += hn::Set(d, kLanes))
        draw_run(row + x, column, down);
      if (end + kLanes > width) field.clear_overrun(y);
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
