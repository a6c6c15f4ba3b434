#include <bit>

#include "emberscope/stages/flame.hpp"
#include "stages/bands.hpp"
#include "stages/fetch_early.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/flame/burn_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET == HWY_SCALAR

void burn_block(const Field& from, Field& to, const FlameRule& rule, Rows rows, int left,
                int right) {
  const Taps taps = taps_at(rule, from.size(), left, rows.first);
  for (int y = rows.first; y < rows.end; ++y) {
    for (int x = left; x < right; ++x) {
      to.row(y)[x] = next_heat(rule, gather(from, taps, rule.combine, x, y));
    }
  }
}

#else

// Each 16-bit lane holds two neighbouring cells: the even one low, the odd one high.
using Pairs = hn::CappedTag<std::uint16_t, Field::kWidestVector / 2>;
using Bytes = hn::Repartition<std::uint8_t, Pairs>;
using Sums = hn::RebindToSigned<Pairs>;
using V = hn::Vec<Pairs>;

HWY_INLINE V splat(int value) { return hn::Set(Pairs{}, static_cast<std::uint16_t>(value)); }
HWY_INLINE V load(const std::uint8_t* at) { return hn::BitCast(Pairs{}, hn::LoadU(Bytes{}, at)); }

/// `decay` without a division: multiplying by a rounded-up reciprocal is exact for 15-bit sums.
struct Decay {
  int shift;
  V reciprocal;
  V cooling;

  explicit Decay(const FlameRule& rule)
      : shift(static_cast<int>(std::bit_width(static_cast<unsigned>(rule.divisor - 1)))),
        reciprocal(splat(((1 << (15 + shift)) + rule.divisor - 1) / rule.divisor)),
        cooling(splat(rule.cooling)) {}

  HWY_INLINE V operator()(V sum) const {
    const V positive = hn::BitCast(Pairs{}, hn::Max(hn::BitCast(Sums{}, sum), hn::Zero(Sums{})));
    const V mean = hn::ShiftRightSame(hn::MulHigh(positive + positive, reciprocal), shift);
    const auto cooled = hn::BitCast(Sums{}, hn::SaturatedSub(mean, cooling));
    return hn::BitCast(Pairs{}, hn::Min(cooled, hn::Set(Sums{}, 255)));
  }
};

/// kPlainTaps is the number of taps where all weigh 1, which unrolls the loop; else 0.
template <std::size_t kPlainTaps, Combine kCombine>
void burn_taps(const Field& from, Field& to, const FlameRule& rule, const Taps& taps, Rows rows,
               int left, int right) {
  const Decay decay{rule};
  const std::size_t count = kPlainTaps > 0 ? kPlainTaps : taps.count;
  std::array<std::ptrdiff_t, Taps{}.cells.size()> offsets{};
  int total_weight = 0;
  for (std::size_t i = 0; i < count; ++i) {
    offsets[i] = taps.cells[i].dy * from.stride() + taps.cells[i].dx;
    total_weight += taps.cells[i].weight;
  }

  const std::ptrdiff_t ahead = (2 * rule.reach + 3) * from.stride();  // Past the farthest tap.
  for (int y = rows.first; y < rows.end; ++y) {
    const std::uint8_t* source = from.row(y);
    std::uint8_t* target = to.row(y);
    for (int x = left; x < right; x += static_cast<int>(hn::Lanes(Bytes{}))) {
      fetch_early(source + x + ahead, 1);
      fetch_early(target + x + ahead, 1);
      V both = splat(0);
      V odd = splat(0);
      for (std::size_t i = 0; i < count; ++i) {
        const V cells = load(source + x + offsets[i]);
        if constexpr (kCombine == Combine::kOr) {
          both = both | cells;
        } else {
          const V weight = splat(taps.cells[i].weight);
          both = both + (kPlainTaps > 0 ? cells : cells * weight);
          const V high = hn::ShiftRight<8>(cells);
          odd = odd + (kPlainTaps > 0 ? high : high * weight);
        }
      }
      if constexpr (kCombine == Combine::kOr) {
        odd = hn::ShiftRight<8>(both) * splat(total_weight);
        both = both * splat(total_weight);
      }
      // The odd cells overflowed out of `both`, but by an amount that is known.
      const V even = both - hn::ShiftLeft<8>(odd);
      const V next = decay(even) | hn::ShiftLeft<8>(decay(odd));
      hn::StoreU(hn::BitCast(Bytes{}, next), Bytes{}, target + x);
    }
    to.clear_overrun(y);
  }
}

void burn_block(const Field& from, Field& to, const FlameRule& rule, Rows rows, int left,
                int right) {
  const Taps taps = taps_at(rule, from.size(), left, rows.first);
  const bool plain = std::ranges::all_of(taps, [](const Tap& tap) { return tap.weight == 1; });
  auto* kernel = burn_taps<0, Combine::kSum>;
  if (plain && taps.count == 1) kernel = burn_taps<1, Combine::kSum>;
  if (plain && taps.count == 3) kernel = burn_taps<3, Combine::kSum>;
  if (plain && taps.count == 4) kernel = burn_taps<4, Combine::kSum>;
  if (rule.combine == Combine::kOr) kernel = burn_taps<0, Combine::kOr>;
  kernel(from, to, rule, taps, rows, left, right);
}

#endif

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberscope {

HWY_EXPORT(burn_block);

void burn(const Field& from, Field& to, const FlameRule& rule) {
  const int fold_x = rule.fold == Fold::kColumns ? from.width() / 2 : 0;
  in_bands(from.size(), [&](Rows band) {
    const int fold_y = std::clamp(from.height() / 2, band.first, band.end);
    for (const Rows rows : {Rows{band.first, fold_y}, Rows{fold_y, band.end}}) {
      // Left before right, since a block overruns its right edge.
      if (fold_x > 0) HWY_DYNAMIC_DISPATCH(burn_block)(from, to, rule, rows, 0, fold_x);
      HWY_DYNAMIC_DISPATCH(burn_block)(from, to, rule, rows, fold_x, from.width());
    }
  });
}

std::uint8_t burn_unless_cooling(Field& field, Field& scratch, const FlameRule& rule) {
  const int own_weight = rule.stencil.at(0, 0);
  if (own_weight == rule.divisor && own_weight == rule.stencil.magnitude())
    return static_cast<std::uint8_t>(std::clamp(rule.cooling, 0, 255));
  burn(field, scratch, rule);
  std::swap(field, scratch);
  return 0;
}

}  // namespace emberscope
#endif
