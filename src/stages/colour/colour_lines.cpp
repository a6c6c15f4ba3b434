#include "emberscope/stages/colour_lines.hpp"

#include <algorithm>
#include <cmath>

#include "stages/finish/fixed_point.hpp"

namespace emberscope {

ColourLines::ColourLines(const Colours& palette) {
  for (std::size_t i = 0; i < joints.size(); ++i) joints[i] = palette[kHeatsApart * i];
  const Colour start = joints[joints.size() - 2];
  for (const auto part : fixed::kChannels) {
    // The steepest slope that, as `colours` rounds it, does not pass the last colour.
    constexpr int kLastLength = 2 * kHeatsApart - 1;
    const int rise = palette.back().*part - start.*part;
    const int slope = (kHeatsApart * rise + (rise < 0 ? -4 : 3)) / kLastLength;
    joints.back().*part = static_cast<std::uint8_t>(start.*part + slope);
  }
}

Colours ColourLines::colours() const {
  Colours all;
  for (std::size_t heat = 0; heat < all.size(); ++heat) {
    const std::size_t line = std::min(heat / kHeatsApart, joints.size() - 2);
    const auto along = static_cast<int>(heat - line * kHeatsApart);
    for (const auto part : fixed::kChannels) {
      const int sum = joints[line].*part * (kHeatsApart - along) + joints[line + 1].*part * along;
      all[heat].*part = static_cast<std::uint8_t>((sum + kHeatsApart / 2) / kHeatsApart);
    }
  }
  return all;
}

Colours quickened(const Colours& palette, Size picture) {
  constexpr Size kSmallest{1280, 720};
  // In levels of a channel. The worst errors lie at a gradient's corners, which they round off.
  constexpr float kUnseenAtWorst = 10;
  constexpr float kUnseenOverAll = 1.5F;
  if (picture.area() < kSmallest.area()) return palette;

  Colours result = ColourLines{palette}.colours();
  int worst = 0;
  int squares = 0;
  for (std::size_t heat = 0; heat < palette.size(); ++heat) {
    for (const auto part : fixed::kChannels) {
      const int error = std::abs(result[heat].*part - palette[heat].*part);
      worst = std::max(worst, error);
      squares += error * error;
    }
  }
  const float over_all = std::sqrt(real(squares) / real(palette.size() * fixed::kChannels.size()));
  const float seen = std::max(real(worst) / kUnseenAtWorst, over_all / kUnseenOverAll);
  if (seen <= 1) return result;
  std::ranges::transform(result, palette, result.begin(), [seen](Colour straight, Colour own) {
    return mix_colours(straight, own, saturate(3 * (seen - 1)));
  });
  return result;
}

}  // namespace emberscope
