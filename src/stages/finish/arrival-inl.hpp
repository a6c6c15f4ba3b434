// How far a new scene has come along one row of a transition. Highway includes this for each
// target.

#if defined(EMBERSCOPE_ARRIVAL) == defined(HWY_TARGET_TOGGLE)
#ifdef EMBERSCOPE_ARRIVAL
#undef EMBERSCOPE_ARRIVAL
#else
#define EMBERSCOPE_ARRIVAL
#endif

#include <span>

#include "stages/finish/soft_rows-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

/// Most of a row shows one scene alone, which is much quicker to paint.
class Arrival {
 public:
  /// Which scenes some pixels show.
  struct Shown {
    bool leaving;
    bool arriving;

    bool operator==(const Shown&) const = default;
  };

  struct Stretch {
    int first;
    int end;
    Shown shown;
  };

  /// `tones` are those of the scene that leaves.
  void find(const Departure& departure, const Byte* tones, int y) {
    const SmoothMap::Row order = departure.order.row(y);
    const auto arrived = [order, tones, front = splat(departure.front),
                          lead = splat(departure.lead),
                          sharpness = splat(departure.sharpness)](int x) HWY_ATTR {
      return hn::MulHigh(front - values_at(order, x) + widened(tones + x) * lead, sharpness);
    };
    count_ = 0;
    in_row_ = {};
    for (int first = 0, width = departure.scene.heat.width(); first < width; first += kPiece) {
      const int end = std::min(first + kPiece, width);
      V least = all_bytes(255);
      V most = all_bytes(0);
      for (int x = first; x < end; x += kRun) {
        const V shares = narrowed(arrived(x), arrived(x + kShortRun));
        hn::Store(shares, Bytes{}, &shares_[x]);
        least = hn::Min(least, shares);
        most = hn::Max(most, shares);
      }
      add({first, end, {!are_all(least, 255), !are_all(most, 0)}});
    }
  }

  Shown in_row() const { return in_row_; }
  /// From left to right.
  std::span<const Stretch> stretches() const { return {stretches_.data(), count_}; }
  /// Of the new scene in each pixel, in 255ths.
  const Byte* shares() const { return shares_.data(); }

 private:
  static constexpr int kPiece = 128;  // Pixels. A stretch is whole pieces.

  void add(Stretch piece) {
    in_row_ = {in_row_.leaving || piece.shown.leaving, in_row_.arriving || piece.shown.arriving};
    if (count_ > 0 && stretches_[count_ - 1].shown == piece.shown) {
      stretches_[count_ - 1].end = piece.end;
    } else {
      stretches_[count_++] = piece;
    }
  }

  WideRow shares_;
  std::array<Stretch, kLargestField.width / kPiece> stretches_;
  std::size_t count_ = 0;
  Shown in_row_{};
};

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
