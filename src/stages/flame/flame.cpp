#include "emberscope/stages/flame.hpp"

#include <cmath>
#include <cstdlib>

namespace emberscope {

int Stencil::magnitude() const {
  int total = 0;
  for (const int weight : weights) total += std::abs(weight);
  return total;
}

int reach_in_pixels(float reach, int rows) {
  return std::max(1, static_cast<int>(std::lround(reach * real(rows) / 720)));
}

Taps taps_at(const FlameRule& rule, Size size, int x, int y) {
  const int step_x = rule.fold == Fold::kColumns && x >= size.width / 2 ? -rule.reach : rule.reach;
  const int step_y = rule.fold == Fold::kRows && y >= size.height / 2 ? -rule.reach : rule.reach;
  Taps taps;
  for (int dy = -Stencil::kRadius; dy <= Stencil::kRadius; ++dy) {
    for (int dx = -Stencil::kRadius; dx <= Stencil::kRadius; ++dx) {
      const int weight = rule.stencil.at(dx, dy);
      if (weight != 0) taps.cells[taps.count++] = {dx * step_x, dy * step_y, weight};
    }
  }
  return taps;
}

int gather(const Field& field, const Taps& taps, Combine combine, int x, int y) {
  int sum = 0;
  int bits = 0;
  int weight = 0;
  for (const Tap& tap : taps) {
    const int heat = field.row(y + tap.dy)[x + tap.dx];
    sum += heat * tap.weight;
    bits |= heat;
    weight += tap.weight;
  }
  return combine == Combine::kOr ? bits * weight : sum;
}

std::uint8_t next_heat(const FlameRule& rule, int sum) {
  if (rule.cooling == 1 && sum >= 0 && sum < std::ssize(kDivSub)) {
    if (rule.divisor == 3) return kDivideBy3[sum];
    if (rule.divisor == 4) return kDivSub[sum];
    if (rule.divisor == 5) return kDivideBy5[sum];
  }
  return decay(sum, rule.divisor, rule.cooling);
}

void burn_scalar(const Field& from, Field& to, const FlameRule& rule) {
  const int middle = from.width() / 2;
  for (int y = 0; y < from.height(); ++y) {
    const Taps left = taps_at(rule, from.size(), 0, y);
    const Taps right = taps_at(rule, from.size(), middle, y);
    for (int x = 0; x < from.width(); ++x) {
      to.row(y)[x] = next_heat(rule, gather(from, x < middle ? left : right, rule.combine, x, y));
    }
  }
}

}  // namespace emberscope
