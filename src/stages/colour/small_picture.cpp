#include "emberscope/stages/small_picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace emberscope {

SmallPicture::SmallPicture(const Picture& rows, int width)
    : size_{width, rows.size.height}, cells_(size_.area()) {
  std::array<float, 256> linear{};
  for (std::size_t level = 0; level < linear.size(); ++level)
    linear[level] = to_linear(static_cast<std::uint8_t>(level));
  for (int y = 0; y < size_.height; ++y) {
    for (int x = 0; x < width; ++x) {
      const int left = x * rows.size.width / width;
      const int right = std::max((x + 1) * rows.size.width / width, left + 1);
      Light sum;
      for (const Colour pixel : std::span(rows.row(y) + left, right - left))
        sum = sum + Light{linear[pixel.red], linear[pixel.green], linear[pixel.blue]};
      cells_[y * width + x] = sum * (1 / real(right - left));
    }
  }
}

Light SmallPicture::mean(Vec2 from, Vec2 to) const {
  const auto cells_between = [](float one, float other, int cells) {
    const int first =
        std::clamp(static_cast<int>(std::min(one, other) * real(cells)), 0, cells - 1);
    const int end = static_cast<int>(std::ceil(std::max(one, other) * real(cells) - 0.001F));
    return std::pair{first, std::clamp(end, first + 1, cells)};
  };
  const auto [left, right] = cells_between(from.x, to.x, size_.width);
  const auto [top, bottom] = cells_between(from.y, to.y, size_.height);
  Light sum;
  for (int y = top; y < bottom; ++y) {
    for (int x = left; x < right; ++x) sum = sum + cells_[y * size_.width + x];
  }
  return sum * (1 / real((right - left) * (bottom - top)));
}

Picture SmallPicture::colours() const {
  Picture picture{size_};
  std::ranges::transform(cells_, picture.pixels.begin(), [](const Light& light) {
    return Colour{from_linear(light.blue), from_linear(light.green), from_linear(light.red)};
  });
  return picture;
}

}  // namespace emberscope
