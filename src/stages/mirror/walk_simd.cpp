// The scalar target is the definition.

#include "stages/mirror/walk.hpp"

#include <algorithm>
#include <array>

#include "stages/warp/bilinear.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/mirror/walk_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET != HWY_SCALAR
#include "stages/resample/block_reader-inl.hpp"
#endif

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

constexpr int kWalkRun = 16;  // Pixels.

/// One coordinate of a walk, a run at a time. Places are in 1,024ths of a pixel.
class Stride {
 public:
  HWY_INLINE Stride(float start, float step) : place_(fine(start) + 8 * 64), step_(fine(step)) {
    const int back = std::min((kWalkRun - 1) * step_ >> 6, 0);
    for (int i = 0; i < kWalkRun; ++i)
      offsets_[i] = static_cast<std::int16_t>((i * step_ >> 6) - back);
    place_ += 64 * back;
  }

  /// The least of this run's places.
  HWY_INLINE int least() const { return place_ >> 6; }
  /// Of each pixel, from that.
  HWY_INLINE const std::array<std::int16_t, kWalkRun>& offsets() const { return offsets_; }
  HWY_INLINE void move_on() { place_ += kWalkRun * step_; }

 private:
  static int fine(float pixels) { return static_cast<int>(pixels * 0x1p16F); }

  int place_;  ///< This and the next are in 65,536ths.
  int step_;
  std::array<std::int16_t, kWalkRun> offsets_;
};

#if HWY_TARGET == HWY_SCALAR

void walk_line(const Field& field, Vec2 start, Vec2 step, std::uint8_t* out, int count) {
  Stride across{start.x, step.x};
  Stride down{start.y, step.y};
  for (int done = 0; done < count; done += kWalkRun, across.move_on(), down.move_on()) {
    for (int i = 0; i < kWalkRun; ++i) {
      const int x = (across.least() + across.offsets()[i]) >> 4;
      const int y = (down.least() + down.offsets()[i]) >> 4;
      const std::uint8_t* upper = field.row(y >> 6) + (x >> 6);
      const std::uint8_t* lower = upper + field.stride();
      out[done + i] = bilinear({upper[0], upper[1], lower[0], lower[1]}, x & 63, y & 63);
    }
  }
}

#else

[[gnu::flatten]] void walk_line(const Field& field, Vec2 start, Vec2 step, Byte* out, int count) {
  Stride across{start.x, step.x};
  Stride down{start.y, step.y};
  const Window whole{field.row(0), field.stride()};
  const int deepest = std::max(down.offsets().front(), down.offsets().back());
  with_spread((deepest >> kPlaceBits) + 1, [&](auto spread) HWY_ATTR {
    const hn::Rebind<Byte, Block> bytes;
    for (int done = 0; done < count; done += kWalkRun, across.move_on(), down.move_on()) {
      const Byte* first = whole.start + (down.least() >> kPlaceBits) * whole.stride +
                          (across.least() >> kPlaceBits);
      for (int i = 0; i < kWalkRun; i += kBlockPixels) {
        const auto places = [i](const Stride& along) HWY_ATTR {
          return all(along.least() & ((1 << kPlaceBits) - 1)) +
                 hn::LoadU(Block{}, &along.offsets()[i]);
        };
        const B heats = read_block({first, whole.stride}, places(across), places(down), spread);
        hn::StoreU(hn::DemoteTo(bytes, heats), bytes, out + done + i);
      }
    }
  });
}

#endif

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberscope {

HWY_EXPORT(walk_line);

void walk(const Field& field, Vec2 start, Vec2 step, std::uint8_t* out, int count) {
  HWY_DYNAMIC_DISPATCH(walk_line)(field, start, step, out, count);
}

}  // namespace emberscope
#endif
