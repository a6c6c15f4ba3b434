#include "analysis/form/boundaries.hpp"

namespace emberscope::form {
namespace {

constexpr int kLongestSection = 32;

/// How much more alike in sound the bars to each side of a line are than they are across it.
float change_of_sound(const Likeness& likeness, int line, int reach) {
  const int first = std::max(line - reach, 0);
  const int end = std::min(line + reach, likeness.bars());
  Numbers<2> sums{};
  Numbers<2> counts{};
  for (int a = first; a < end; ++a) {
    for (int b = a + 1; b < end; ++b) {
      const std::size_t across = a < line && b >= line ? 1 : 0;
      sums[across] += likeness.of_timbre(a, b);
      ++counts[across];
    }
  }
  return counts[0] == 0 ? 0 : sums[0] / counts[0] - sums[1] / counts[1];
}

/// Where one side of a line is heard again so many bars away, how far the other side is not.
float change_of_repeats(const Likeness& likeness, int line) {
  constexpr int kSide = 4;
  constexpr float kRepeatSharpness = 3;
  float changes = 0;
  float repeats = 0;
  for (int lag = 1 - Likeness::kReach; lag < Likeness::kReach; ++lag) {
    if (std::abs(lag) < kSide || line + lag <= 0 || line + lag >= likeness.bars()) continue;
    const auto repeats_of = [&](int from, int to) {
      const int first = std::max({from, 0, -lag});
      const int end = std::min({to, likeness.bars(), likeness.bars() - lag});
      float sum = 0;
      for (int bar = first; bar < end; ++bar)
        sum += std::max(likeness.of_notes(bar, bar + lag), 0.0F);
      return std::pow(sum / real(end - first), kRepeatSharpness);
    };
    const Numbers<2> sides{repeats_of(line - kSide, line), repeats_of(line, line + kSide)};
    changes += (sides[0] - sides[1]) * (sides[0] - sides[1]);
    repeats += sides[0] * sides[0] + sides[1] * sides[1];
  }
  return changes / (repeats + 1e-3F);
}

/// From 0 to 1: how clearly the two bars to one side of a line are denser than those to the other.
/// It shows where the band stops even if no two bars sound much alike.
float step_of_density(std::span<const float> densities, int line) {
  constexpr float kLeastStepDb = 5;
  constexpr float kClearStepDb = 8;
  if (line < 2 || line + 2 > std::ssize(densities)) return 0;
  const auto before = std::ranges::minmax(densities.subspan(line - 2, 2));
  const auto after = std::ranges::minmax(densities.subspan(line, 2));
  const float step = std::max(after.min - before.max, before.min - after.max);
  return saturate((step - kLeastStepDb) / (kClearStepDb - kLeastStepDb));
}

float cost_of_length(int bars, bool at_an_end) {
  constexpr float kFourCost = 0.05F;
  constexpr float kEvenCost = 0.08F;
  constexpr float kOddCost = 0.12F;
  constexpr float kShortCost = 0.15F;
  constexpr float kCostOfLongBar = 0.01F;
  const float size = (bars < 4 ? kShortCost : 0) + kCostOfLongBar * real(std::max(bars - 16, 0));
  if (at_an_end) return size + kFourCost;
  return size + (bars % 8 == 0   ? 0
                 : bars % 4 == 0 ? kFourCost
                 : bars % 2 == 0 ? kEvenCost
                                 : kOddCost);
}

}  // namespace

std::vector<Bars> cut_into_sections(const Likeness& likeness, std::span<const float> densities) {
  constexpr float kStepWeight = 0.3F;
  constexpr float kRepeatsWeight = 0.3F;
  constexpr float kNearWeight = 0.4F;
  constexpr float kLeastChange = 0.2F;
  const int bars = likeness.bars();
  std::vector<float> best(bars + 1, -HUGE_VALF);  // Of the cuts up to each line.
  std::vector<int> starts(bars + 1);
  best[0] = 0;
  for (int line = 1; line <= bars; ++line) {
    for (int start = std::max(line - kLongestSection, 0); start < line; ++start) {
      const bool at_an_end = start == 0 || line == bars;
      const float score = best[start] - cost_of_length(line - start, at_an_end);
      if (score <= best[line] || (line - start < 2 && bars > 1)) continue;
      best[line] = score;
      starts[line] = start;
    }
    if (line == bars) break;
    best[line] +=
        mix(change_of_sound(likeness, line, 4), change_of_sound(likeness, line, 2), kNearWeight) +
        kRepeatsWeight * change_of_repeats(likeness, line) +
        kStepWeight * step_of_density(densities, line) - kLeastChange;
  }
  std::vector<Bars> sections;
  for (int line = bars; line > 0; line = starts[line]) sections.push_back({starts[line], line});
  std::ranges::reverse(sections);
  return sections;
}

}  // namespace emberscope::form
