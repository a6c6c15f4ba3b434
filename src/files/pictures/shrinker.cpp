#include "files/pictures/shrinker.hpp"

namespace emberscope {
namespace {

constexpr int kLargestFactor = 16;  // Or the sums would overflow.

constexpr int parts_of(int whole, int part) { return (whole + part - 1) / part; }

}  // namespace

Shrinker::Shrinker(Size full, int longest_side)
    : full_(full),
      factor_(std::min(parts_of(std::max(full.width, full.height), longest_side), kLargestFactor)),
      size_{parts_of(full.width, factor_), parts_of(full.height, factor_)},
      sums_(size_.area()) {}

void Shrinker::add_row(int y, std::span<const Colour> row) {
  auto* sum = &sums_[static_cast<std::size_t>(y / factor_) * size_.width];
  for (int count = 0; const Colour pixel : row) {
    const auto add = [&](std::size_t channel, int level) {
      (*sum)[channel] += static_cast<std::uint16_t>((level * pixel.alpha + 127) / 255);
    };
    add(0, pixel.blue);
    add(1, pixel.green);
    add(2, pixel.red);
    add(3, 255);
    if (++count < factor_) continue;
    count = 0;
    ++sum;
  }
}

Picture Shrinker::picture() const {
  Picture picture{size_};
  for (int y = 0; y < size_.height; ++y) {
    for (int x = 0; x < size_.width; ++x) {
      const int count = std::min(factor_, full_.width - x * factor_) *
                        std::min(factor_, full_.height - y * factor_);
      const auto& sum = sums_[static_cast<std::size_t>(y) * size_.width + x];
      const auto mean = [&](std::size_t channel) {
        return static_cast<std::uint8_t>((sum[channel] + count / 2) / count);
      };
      picture.row(y)[x] = {mean(0), mean(1), mean(2), mean(3)};
    }
  }
  return picture;
}

}  // namespace emberscope
