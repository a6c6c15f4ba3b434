#include <algorithm>
#include <initializer_list>

#include "emberscope/stages/flame.hpp"

namespace emberscope {
namespace {

struct Offset {
  int dx;
  int dy;
  int weight = 1;
};

constexpr FlameRule reads(std::initializer_list<Offset> cells, int divisor, Fold fold = Fold::kFlat,
                          Combine combine = Combine::kSum) {
  FlameRule rule{.divisor = divisor, .combine = combine, .fold = fold};
  for (const Offset& cell : cells) rule.stencil.at(cell.dx, cell.dy) = cell.weight;
  return rule;
}

/// Three cells side by side, one step away along `from`. Heat moves the opposite way.
constexpr FlameRule embers(Offset from) {
  const auto [x, y, weight] = from;
  return reads({{x - y, y - x}, {x, y}, {x + y, y + x}}, 3);
}

/// The same, and the cell behind them.
constexpr FlameRule tongue(Offset from, int divisor, Fold fold = Fold::kFlat) {
  FlameRule rule = embers(from);
  rule.stencil.at(2 * from.dx, 2 * from.dy) = 1;
  rule.divisor = divisor;
  rule.fold = fold;
  return rule;
}

constexpr Flame stencil(std::string_view name, std::string_view description, FlameRule rule) {
  return {{name, description}, FlameKind::kStencil, rule};
}

constexpr Offset kBelow{0, 1};
constexpr Offset kAbove{0, -1};
constexpr Offset kRight{1, 0};
constexpr Offset kLeft{-1, 0};

constexpr Flame classic(std::string_view name, std::string_view description, Heading heading,
                        Burn burn) {
  const Offset from = heading == Heading::kUp     ? kBelow
                      : heading == Heading::kDown ? kAbove
                      : heading == Heading::kLeft ? kRight
                                                  : kLeft;
  const FlameRule rule =
      burn == Burn::kSubtle ? embers(from) : tongue(from, burn == Burn::kFast ? 5 : 4);
  return {{name, description}, FlameKind::kStencil, rule, heading, burn};
}

constexpr std::array kFlames{
    Flame{{"none", "Leaves the field as it is"}, FlameKind::kStill},
    classic("up", "The classic flame, rising", Heading::kUp, Burn::kPlain),
    classic("up-subtle", "Embers that rise and linger", Heading::kUp, Burn::kSubtle),
    classic("up-fast", "Sparks that rise and gutter out", Heading::kUp, Burn::kFast),
    classic("down", "The classic flame, falling", Heading::kDown, Burn::kPlain),
    classic("down-subtle", "Embers that sink and linger", Heading::kDown, Burn::kSubtle),
    classic("down-fast", "Sparks that fall and gutter out", Heading::kDown, Burn::kFast),
    classic("left", "The classic flame, blown left", Heading::kLeft, Burn::kPlain),
    classic("left-subtle", "Embers that drift left and linger", Heading::kLeft, Burn::kSubtle),
    classic("left-fast", "Sparks that fly left and gutter out", Heading::kLeft, Burn::kFast),
    classic("right", "The classic flame, blown right", Heading::kRight, Burn::kPlain),
    classic("right-subtle", "Embers that drift right and linger", Heading::kRight, Burn::kSubtle),
    classic("right-fast", "Sparks that fly right and gutter out", Heading::kRight, Burn::kFast),
    stencil("up-left", "Leans into the top left corner",
            reads({{1, 0}, {0, 1}, {1, 1}, {2, 2}}, 4)),
    stencil("up-right", "Leans into the top right corner",
            reads({{-1, 0}, {0, 1}, {-1, 1}, {-2, 2}}, 4)),
    stencil("blur", "Spreads evenly, like ink in water",
            reads({{0, -1}, {-1, 0}, {1, 0}, {0, 1}}, 4)),
    stencil("fade", "Cools in place, and keeps every edge sharp", reads({{0, 0}}, 1)),
    stencil("water", "Flows up and down from the middle", tongue(kBelow, 4, Fold::kRows)),
    stencil("curtains", "Parts to the left and right", tongue(kRight, 4, Fold::kColumns)),
    stencil("jaws", "Closes on the middle from above and below", tongue(kAbove, 4, Fold::kRows)),
    stencil("skyline", "Rises straight up in hard-edged towers", reads({{0, 1}, {0, 2}}, 2)),
    stencil("streaks", "Smears sideways, like lights through a wet lens",
            reads({{-2, 0}, {-1, 0}, {1, 0}, {2, 0}}, 4)),
    stencil("blocks", "ORs its cells together into rising blocks",
            reads({{0, 1, 2}, {0, 2, 3}}, 8, Fold::kFlat, Combine::kOr)),
    Flame{{"doom", "The PlayStation DOOM fire, fed by the music"}, FlameKind::kDoom},
    Flame{{"doom-psx", "The PlayStation DOOM fire exactly: four strips that hear nothing"},
          FlameKind::kDoomPsx},
    Flame{{"custom", "The scene's own flame.stencil and flame.divisor"}, FlameKind::kCustom},
};

}  // namespace

std::span<const Flame> flames() { return kFlames; }

Mode classic_flame(Heading heading, Burn burn) {
  const auto* found = std::ranges::find_if(
      kFlames, [&](const Flame& flame) { return flame.heading == heading && flame.burn == burn; });
  return {static_cast<std::size_t>(found - kFlames.begin())};
}

}  // namespace emberscope
