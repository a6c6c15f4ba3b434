#include "classic.hpp"

#include <numeric>

#include "emberscope/stages/flame.hpp"

namespace emberscope {

Classic::Classic(Size size)
    : size_(size),
      field_(size.area() + 3 * size.width),
      scratch_(size.area()),
      sources_(size.area()),
      picture_(size.area()) {
  std::iota(field_.begin(), field_.end(), std::uint8_t{0});
  std::iota(colours_.begin(), colours_.end(), 0U);
  const Vec2 centre{real(size.width) / 2, real(size.height) / 2};
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const Vec2 source = centre + turned(Vec2{real(x), real(y)} - centre, 0.002F) * 0.97F;
      sources_[y * size.width + x] =
          static_cast<int>(source.y) * size.width + static_cast<int>(source.x);
    }
  }
}

void Classic::flame() {
  const std::uint8_t* below = field_.data() + size_.width;
  std::uint8_t* out = scratch_.data();
  for (int i = 0, count = size_.area(), width = size_.width; i < count; ++i) {
    out[i] = kDivSub[below[i - 1] + below[i] + below[i + 1] + below[i + width]];
  }
}

void Classic::warp() {
  std::ranges::transform(sources_, field_.begin(),
                         [from = scratch_.data()](std::uint32_t source) { return from[source]; });
}

void Classic::palette() {
  std::transform(field_.begin(), field_.begin() + size_.area(), picture_.begin(),
                 [&](std::uint8_t heat) { return colours_[heat]; });
}

}  // namespace emberscope
