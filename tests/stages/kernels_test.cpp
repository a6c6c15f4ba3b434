// Each SIMD kernel against its scalar definition, on every target, at awkward widths.

#include <gtest/gtest.h>

#include "emberscope/stages/colour.hpp"
#include "emberscope/stages/flame.hpp"
#include "emberscope/stages/pen.hpp"
#include "emberscope/stages/processor.hpp"
#include "emberscope/stages/warp.hpp"
#include "support/fields.hpp"

namespace emberscope {
namespace {

constexpr std::array kAwkwardSizes{Size{16, 16}, Size{17, 33}, Size{63, 19}, Size{65, 50},
                                   Size{191, 37}};

template <typename Kernel>
void expect_on_every_target(const Field& expected, Kernel kernel) {
  for_each_simd_target([&](std::string_view target) {
    Field got{expected.size()};
    kernel(got);
    EXPECT_EQ(got, expected) << target;
  });
}

void expect_same_burn(const Field& from, const FlameRule& rule) {
  Field expected{from.size()};
  burn_scalar(from, expected, rule);
  expect_on_every_target(expected, [&](Field& to) { burn(from, to, rule); });
}

void expect_same_warp(const Field& from, const Mesh& mesh) {
  Field expected{from.size()};
  warp_scalar(from, expected, mesh);
  expect_on_every_target(expected, [&](Field& to) { warp(from, to, mesh); });
}

TEST(Kernels, EveryFlameEqualsItsDefinition) {
  for (const Flame& flame : flames()) {
    if (flame.kind != FlameKind::kStencil) continue;
    SCOPED_TRACE(flame.entry.name);
    for (const Size size : kAwkwardSizes) {
      FlameRule rule = flame.rule;
      expect_same_burn(noise(size), rule);
      expect_same_burn(filled(size, 255), rule);
      rule.reach = 3;
      rule.cooling = 7;
      expect_same_burn(noise(size), rule);
    }
  }
}

TEST(Kernels, AnyStencilWithAnyDivisorEqualsItsDefinition) {
  Random random{3, Stream::kTest};
  for (int divisor = 1; divisor <= kLargestDivisor; ++divisor) {
    FlameRule rule{.divisor = divisor, .cooling = random.below(3)};
    for (int left = std::min(divisor + 6, Stencil::kHeaviest); left > 0; --left) {
      rule.stencil.weights[random.below(25)] += random.chance(0.1F) ? -1 : 1;
    }
    expect_same_burn(noise({67, 16}, divisor), rule);
    expect_same_burn(filled({67, 16}, 255), rule);
  }
}

TEST(Kernels, EveryWarpEqualsItsDefinition) {
  for (std::size_t index = 1; index < warps().size(); ++index) {
    SCOPED_TRACE(warps()[index].entry.name);
    for (const Size size : kAwkwardSizes) {
      for (const float strength : {1.0F, -20.0F}) {
        MovingMesh moving{size};
        expect_same_warp(noise(size), *moving.advance({{index}, strength}, 0));
      }
    }
  }
}

TEST(Kernels, ThePaletteEqualsItsDefinition) {
  const Colours colours = random_colours(5);
  for (const Size size : kAwkwardSizes) {
    for (const Field& field : {noise(size), filled(size, 9)}) {
      Picture expected{size};
      colourise_scalar(field, colours, expected.view());
      for_each_simd_target([&](std::string_view target) {
        Picture got{size};
        colourise(field, colours, got.view());
        EXPECT_TRUE(got.pixels == expected.pixels) << target;
      });
    }
  }
}

TEST(Kernels, AStrokeIsTheSameOnEveryTarget) {
  const Stroke stroke{{-20, 5.5F}, {90.3F, 41}, 3.2F, 80, 255};
  Field expected{{65, 50}};
  draw(expected, stroke);
  EXPECT_GT(total_heat(expected), 0);
  expect_on_every_target(expected, [&](Field& to) { draw(to, stroke); });
}

}  // namespace
}  // namespace emberscope
