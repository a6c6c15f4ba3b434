// The scalar target is the definition.

#include "emberscope/stages/zoom.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "stages/bands.hpp"
#include "stages/fetch_early.hpp"
#include "stages/resample/reflected_pixel.hpp"
#include "stages/warp/bilinear.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/resample/zoom_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET != HWY_SCALAR
#include "stages/shorts-inl.hpp"
#include "stages/warp/between_bytes-inl.hpp"
#endif

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR

void zoom_band(const Zoom& zoom, const Field& from, Field& to, Rows rows) {
  for (int y = rows.first; y < rows.end; ++y) {
    const auto [above, below, down] = zoom.rows()[y];
    for (int x = 0; x < to.width(); ++x) {
      const auto [left, right, across] = zoom.columns()[x];
      to.row(y)[x] = bilinear({from.row(above)[left], from.row(above)[right], from.row(below)[left],
                               from.row(below)[right]},
                              across, down);
    }
  }
}

#else

using ZoomedRow = std::array<std::int16_t, kLargestField.width>;

/// Gives each block of lanes the 16 bytes from its own start.
template <typename Tag = Shorts>
HWY_INLINE hn::Vec<Tag> block_windows(const Byte* row, const int* starts) {
  constexpr std::size_t kBlocks = hn::MaxLanes(Tag{}) / Zoom::kBlock;
  if constexpr (kBlocks == 1) {
    return hn::BitCast(Tag{}, hn::LoadU(hn::Repartition<Byte, Tag>{}, row + *starts));
  } else {
    using Half = hn::Half<Tag>;
    return hn::Combine(Tag{}, block_windows<Half>(row, starts + kBlocks / 2),
                       block_windows<Half>(row, starts));
  }
}

/// Reads the rows of a field as wide as the picture.
class RowZoomer {
 public:
  explicit RowZoomer(const Zoom::Blocks& blocks)
      : starts_(blocks.starts.data()),
        places_(blocks.places.data()),
        weights_(blocks.weights.data()) {}

  /// In 64ths of a heat.
  HWY_INLINE S at(const Byte* row, std::size_t x) const {
    const S pairs = hn::TableLookupBytes(block_windows(row, starts_ + x / Zoom::kBlock),
                                         hn::LoadU(Shorts{}, places_ + x));
    return between_bytes(pairs, hn::LoadU(Shorts{}, weights_ + x));
  }

 private:
  const int* starts_;
  const std::int16_t* places_;
  const std::int16_t* weights_;
};

[[gnu::flatten]] void zoom_band(const Zoom& zoom, const Field& from, Field& to, Rows rows) {
  const std::size_t width = to.width();
  const RowZoomer zoomer{zoom.blocks()};
  // A row's lower row of the field is mostly the next one's upper.
  alignas(Field::kWidestVector) ZoomedRow kept;
  int kept_row = -1;
  for (int y = rows.first; y < rows.end; ++y) {
    const auto [above, below, down] = zoom.rows()[y];
    if (std::exchange(kept_row, below) != above) {
      const Byte* upper = from.row(above);
      for (std::size_t x = 0; x < (width + kRun - 1) / kRun * kRun; x += kShortRun)
        hn::Store(zoomer.at(upper, x), Shorts{}, &kept[x]);
    }
    const auto heats_at = [&, row = from.row(below),
                           share = splat(down << 9)](std::size_t x) HWY_ATTR {
      const S upper = hn::Load(Shorts{}, &kept[x]);
      const S lower = zoomer.at(row, x);
      hn::Store(lower, Shorts{}, &kept[x]);
      return hn::MulFixedPoint15(upper + hn::MulFixedPoint15(lower - upper, share),
                                 splat(0x8000 >> 6));
    };
    const Byte* ahead = from.row(below + 2);
    Byte* out = to.row(y);
    Byte* out_ahead = to.row(y + 2);
    for (std::size_t x = 0; x < width; x += kRun) {
      fetch_early(ahead + x, 1);
      fetch_early(out_ahead + x, 1);
      store_narrowed(heats_at(x), heats_at(x + kShortRun), out + x);
    }
    to.clear_overrun(y);
  }
}

#endif

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberscope {

HWY_EXPORT(zoom_band);

Zoom::Zoom(Size size)
    : size_(size),
      columns_(size.width + Field::kWidestVector - size.width % Field::kWidestVector),
      rows_(size.height),
      blocks_{std::vector<int>(columns_.size() / kBlock),
              std::vector<std::int16_t>(columns_.size()),
              std::vector<std::int16_t>(columns_.size())} {}

void Zoom::aim(Vec2 first, Vec2 step) {
  const auto lay_out = [](std::vector<Between>& line, double start, double apart, int pixels) {
    for (int i = 0; i < std::ssize(line); ++i) {
      const auto fine = static_cast<int>(std::lround(64 * (start + apart * i)));
      line[i] = {reflected_pixel(fine >> 6, pixels), reflected_pixel((fine >> 6) + 1, pixels),
                 fine & 63};
    }
  };
  lay_out(columns_, first.x, step.x, size_.width);
  lay_out(rows_, first.y, step.y, size_.height);

  for (std::size_t block = 0; block < blocks_.starts.size(); ++block) {
    int& start = blocks_.starts[block] = size_.width;
    for (std::size_t x = block * kBlock; x < (block + 1) * kBlock; ++x)
      start = std::min({start, columns_[x].first, columns_[x].second});
    for (std::size_t x = block * kBlock; x < (block + 1) * kBlock; ++x) {
      const auto [left, right, share] = columns_[x];
      blocks_.places[x] = static_cast<std::int16_t>((left - start) | (right - start) << 8);
      blocks_.weights[x] = static_cast<std::int16_t>((64 - share) | share << 8);
    }
  }
}

void Zoom::show(const Field& from, Field& to) const {
  in_bands(size_, [&](Rows rows) { HWY_DYNAMIC_DISPATCH(zoom_band)(*this, from, to, rows); });
}

}  // namespace emberscope
#endif
