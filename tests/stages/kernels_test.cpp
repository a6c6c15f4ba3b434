// Each SIMD kernel against its scalar definition, on every target, at awkward widths.

#include <gtest/gtest.h>

#include <bit>

#include "emberscope/stages/artwork.hpp"
#include "emberscope/stages/colour.hpp"
#include "emberscope/stages/colour_lines.hpp"
#include "emberscope/stages/flame.hpp"
#include "emberscope/stages/mirror.hpp"
#include "emberscope/stages/pen.hpp"
#include "emberscope/stages/processor.hpp"
#include "emberscope/stages/resample.hpp"
#include "emberscope/stages/terrain.hpp"
#include "emberscope/stages/transition.hpp"
#include "emberscope/stages/view.hpp"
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
  expect_on_every_target(expected, [&](Field& field) {
    Field scratch{from.size()};
    field = from;
    change_heat(field, {.cooling = burn_unless_cooling(field, scratch, rule)});
  });
}

void expect_same_warp(const Field& from, const Mesh& mesh) {
  for (const HeatChange change : {HeatChange{}, HeatChange{9, 70}}) {
    Field expected{from.size()};
    warp_scalar(from, expected, mesh, change);
    expect_on_every_target(expected, [&](Field& to) { warp(from, to, mesh, change); });
  }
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
      for (const int cooling : {0, 7}) {
        rule.cooling = cooling;
        expect_same_burn(noise(size), rule);
      }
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

TEST(Kernels, AWarpThatMovesNothingChangesTheHeatAsThatIsDoneAlone) {
  Random random{2, Stream::kTest};
  for (const Size size : kAwkwardSizes) {
    const HeatChange change{static_cast<std::uint8_t>(random.below(40)),
                            static_cast<std::uint8_t>(random.below(256))};
    Field expected{size};
    warp_scalar(noise(size), expected, Mesh{size}, change);
    expect_on_every_target(expected, [&](Field& field) {
      field = noise(size);
      change_heat(field, change);
    });
  }
}

TEST(Kernels, AMeshOfAnyRoughnessEqualsItsDefinition) {
  const Size size{191, 64};
  Random random{5, Stream::kTest};
  for (int wide = 1; wide <= 36; wide += 5) {
    for (int deep = 1; deep <= 36; ++deep) {
      Mesh mesh{size};
      const auto offset = [&](int pixels) {
        return static_cast<std::int16_t>(random.below(pixels << Mesh::kFractionBits) - 1000);
      };
      std::ranges::generate(mesh.dx, [&] { return offset(wide); });
      std::ranges::generate(mesh.dy, [&] { return offset(deep); });
      expect_same_warp(noise(size), mesh);
    }
  }
}

TEST(Kernels, AWarpKeepsLoneHotPixelsInAColdField) {
  const Size size{191, 108};
  Random random{7, Stream::kTest};
  for (std::size_t index = 1; index < warps().size(); ++index) {
    SCOPED_TRACE(warps()[index].entry.name);
    Field field{size};
    for (int i = 0; i < 40; ++i)
      field.row(random.below(size.height))[random.below(size.width)] = 255;
    MovingMesh moving{size};
    expect_same_warp(field, *moving.advance({{index}, 1.0F}, 0));
  }
}

/// Every part of a scene's image, made from noise.
struct NoisyScene {
  NoisyScene(Size size, std::uint64_t seed)
      : heat(rescaled(noise(size.halved(), seed), size)),
        behind(noise(size.halved(), seed + 1)),
        colours{random_colours(seed), random_colours(seed + 1), random_colours(seed + 2)},
        reduced(size),
        share(size.halved(), coarse_cell(size)),
        glow(size),
        tint(size),
        coat(size) {
    Random random{seed, Stream::kTest};
    std::fill_n(heat.row(2), size.width, 0);
    std::fill_n(heat.row(3), size.width, 255);
    share.fill([&](int, int) { return random.between(-0.2F, 1.2F); });
    reduced.halve(heat);
    reduced.find_heights();
    reduced.find_cells();
    glow.spread(reduced, {heat, colours[0]}, 2);
    tint.copy({behind, noise(size.halved(), seed + 2), noise(size.halved(), seed + 3)});
    coat.tone = noise(size, seed + 6);
    coat.lit = noise(size, seed + 4);
    coat.clear = noise(size, seed + 5);
    for (Field* plane : {&coat.lit, &coat.clear}) {
      std::fill_n(plane->row(4), size.width, 0);
      std::fill_n(plane->row(6), size.width, 255);
    }
  }

  /// Each of seven bits brings in one optional part.
  SceneImage image(unsigned parts) const {
    SceneImage image{heat, colours[0], &reduced};
    if ((parts & 1U) != 0) image.second.emplace(SecondColours{colours[1], share});
    if ((parts & 2U) != 0) image.lamp.emplace(0.3F, 2.0F, rgb(255, 200, 90), reduced);
    if ((parts & 4U) != 0) image.backdrop.emplace(Backdrop{behind, colours[2]});
    if ((parts & 8U) != 0) image.glow = &glow;
    if ((parts & 16U) != 0 && !image.second) image.tint = &tint;
    if ((parts & 32U) != 0) image.coat = &coat;
    if ((parts & 64U) != 0) image.ground.emplace(Backdrop{behind, colours[1]});
    return image;
  }

  Field heat;
  Field behind;
  std::array<Colours, 3> colours;
  ReducedHeat reduced;
  SmoothMap share;
  Glow glow;
  Tint tint;
  CoatPlanes coat;
};

void expect_same_picture(const Composition& composition) {
  const Size size = composition.scene.heat.size();
  Picture expected{size};
  for (int y = 0; y < size.height; ++y) compose_row_scalar(composition, y, expected.row(y));
  for_each_simd_target([&](std::string_view target) {
    Picture got{size};
    compose(composition, got.view());
    EXPECT_TRUE(got.pixels == expected.pixels) << target;

    const std::array rows{size.height - 1, 5};
    compose_rows(composition, rows, got.view());
    EXPECT_TRUE(std::equal(&got.pixels[size.width], &got.pixels[std::size_t{2} * size.width],
                           &expected.pixels[std::size_t{5} * size.width]))
        << target;
  });
}

TEST(Kernels, EveryFinishEqualsItsDefinition) {
  for (const Size size : kAwkwardSizes) {
    const NoisyScene scene{size, 5};
    for (unsigned parts = 0; parts < 16; ++parts) {
      SCOPED_TRACE(parts);
      expect_same_picture({scene.image(parts)});
      expect_same_picture({scene.image(parts), {}, 177});
    }
  }
}

TEST(Kernels, DyesCoatsAndGroundsEqualTheirDefinition) {
  for (const Size size : kAwkwardSizes) {
    const NoisyScene scene{size, 5};
    for (const unsigned parts : {16U, 32U, 96U, 97U, 112U, 126U}) {
      SCOPED_TRACE(parts);
      expect_same_picture({scene.image(parts)});
    }
  }
}

TEST(Kernels, PalettesOfStraightLinesEqualTheDefinitionInEveryKindOfScene) {
  NoisyScene scene{{191, 37}, 5};
  Random random{6, Stream::kTest};
  for (unsigned parts = 0; parts < 128; ++parts) {
    SCOPED_TRACE(parts);
    for (Colours& colours : scene.colours) {
      std::ranges::generate(
          colours, [&] { return rgb(random.below(256), random.below(256), random.below(256)); });
      if (random.chance(0.9F)) colours = ColourLines{colours}.colours();
    }
    expect_same_picture({scene.image(parts)});
  }
}

TEST(Kernels, AnyLookUpEqualsItsDefinition) {
  Random random{11, Stream::kTest};
  for (int trial = 0; trial < 61; ++trial) {
    SCOPED_TRACE(trial);
    const Size size = trial < 60 ? kAwkwardSizes[trial % kAwkwardSizes.size()] : Size{413, 405};
    const Beyond beyond = trial % 2 == 0 ? Beyond::kReflections : Beyond::kCold;
    const Vec2 right = polar(std::exp2(random.between(-2, 4)), random.unit());
    const Vec2 shift = polar(random.between(0, 2), random.unit());
    const float bend = random.between(0, 0.8F);
    const auto sight_at = [&](Vec2 p) {
      return Sight{shift + right * p.x + across(right) * p.y + polar(bend, p.x * p.y), p.y > -0.7F};
    };
    SourceMap map{size};
    map.fill(beyond, sight_at);
    Field from = noise(size, trial);
    for (int y = 0; y < size.height / 3; ++y) std::fill_n(from.row(y), size.width, 0);
    Pyramid pyramid{size};
    pyramid.build(from, map.levels());

    Field expected{size};
    for (int i = 0; i < size.area(); ++i) {
      const auto [y, x] = std::div(i, size.width);
      const int read = resampled_heat(pyramid, map, x, y);
      expected.row(y)[x] = static_cast<std::uint8_t>(
          beyond == Beyond::kCold ? std::max(read * 7 / 8, from.at(x, y) / 4) : read);
    }
    expect_on_every_target(expected, [&](Field& to) {
      to = noise(size, 99);
      map.fill(beyond, sight_at);
      beyond == Beyond::kCold ? lay_copies(pyramid, to, {&map, 1}, {0.875F, 0.25F})
                              : resample(pyramid, to, map);
    });
  }
}

TEST(Kernels, AMapReadsNoMoreLevelsThanItsTilesNeedAtAnyWidth) {
  for (int width = 100; width < 300; width += 7) {
    SourceMap map{{width, 60}};
    map.fill(Beyond::kReflections, [](Vec2 point) { return Sight{turned(point, 0.1F)}; });
    EXPECT_EQ(map.levels(), 1) << width;
  }
}

TEST(Kernels, ATwistedTileOrASightThatIsNoNumberReadsNothingOutsideTheField) {
  const Size size{256, 128};  // Its halvings take in none of the cold border.
  const Field from = filled(size, 90);
  Random random{12, Stream::kTest};
  for (const float odd : {NAN, INFINITY, -INFINITY, 1e30F}) {
    SourceMap map{size};
    map.fill(Beyond::kReflections, [&](Vec2 point) {
      return Sight{{random.chance(0.3F) ? odd : point.x, random.chance(0.3F) ? odd : point.y}};
    });
    Pyramid pyramid{size};
    pyramid.build(from, map.levels());
    Field to{size};
    resample(pyramid, to, map);
    EXPECT_TRUE(std::all_of(to.row(0), to.row(size.height),
                            [](std::uint8_t heat) { return heat == 0 || heat == 90; }));
  }
}

TEST(Kernels, ALargePictureIsWrittenWholeAndAloneWhereverItsRowsStart) {
  const Size size{1300, 800};
  const NoisyScene scene{size, 5};
  const Composition composition{scene.image(0)};
  const auto expect_written = [&](int left, int stride) {
    std::vector expected(std::size_t{1310} * size.height, kClear);
    for (int i = 0; i < size.area(); ++i) {
      const auto [y, x] = std::div(i, size.width);
      expected[left + y * stride + x] = composition.scene.colours[scene.heat.row(y)[x]];
    }
    for_each_simd_target([&](std::string_view target) {
      std::vector got(expected.size(), kClear);
      compose(composition, {&got[left], stride});
      EXPECT_TRUE(got == expected) << target << ' ' << left << ' ' << stride;
    });
  };
  expect_written(0, 1300);
  expect_written(4, 1308);
  expect_written(1, 1304);
  expect_written(0, 1301);
}

TEST(Kernels, OverlaysEqualTheirDefinitionAlsoPastTheEdges) {
  const NoisyScene scene{{191, 37}, 5};
  Picture picture{{83, 20}};
  Random random{3, Stream::kTest};
  std::ranges::generate(picture.pixels, [&] {
    return faded(rgb(random.below(256), random.below(256), random.below(256)), random.unit());
  });
  const std::array overlays{Overlay{&picture, {-9, -4, picture.size}, 255},
                            Overlay{&picture, {61, 3, picture.size}, 100},
                            Overlay{&picture, {130, 25, picture.size}, 255}};
  expect_same_picture({scene.image(15), {}, 177, overlays, 140});
  expect_same_picture({scene.image(0), {}, kFullGain, overlays});
}

TEST(Kernels, EveryTransitionEqualsItsDefinition) {
  const Size size{191, 37};
  const NoisyScene arriving{size, 1};
  const NoisyScene leaving{size, 9};
  for (std::size_t style = 2; style < transition_entries().size(); ++style) {
    Transition transition{static_cast<TransitionStyle>(style), 2, Random{1, Stream::kTest}, size};
    do {
      expect_same_picture({arriving.image(10), transition.departure(leaving.image(13))});
      expect_same_picture({arriving.image(0), transition.departure(leaving.image(0))});
    } while (transition.advance());
  }
}

TEST(Kernels, SoDoesOneWhoseRowsHaveLongStretchesOfEitherScene) {
  const Size size{701, 16};
  const NoisyScene arriving{size, 1};
  const NoisyScene leaving{size, 9};
  const Picture logo{{83, 4}};
  const std::array overlays{Overlay{&logo, {100, 7, logo.size}, 99}};
  SmoothMap order{size, 2};
  order.fill(
      [](int column, int row) { return 0.5F + sine(real(column) / 230) + 0.3F * real(row - 4); });
  for (const unsigned parts : {0U, 15U, 120U}) {
    const Departure departure{leaving.image(parts), order, SmoothMap::kFull / 2, 8, 15'000, 255};
    expect_same_picture({arriving.image(parts ^ 15U), departure, kFullGain, overlays});
  }
}

TEST(Kernels, TheReducedHeatIsTheSameOnEveryTarget) {
  const auto picture = [] {
    const NoisyScene scene{{701, 403}, 3};
    Picture made{scene.heat.size()};
    compose({scene.image(15)}, made.view());
    return made.pixels;
  };
  const std::vector<Colour> expected = picture();
  for_each_simd_target(
      [&](std::string_view target) { EXPECT_TRUE(picture() == expected) << target; });
}

TEST(Kernels, AZoomIsTheSameOnEveryTargetAndNearlyAsAMapShowsIt) {
  Random random{4, Stream::kTest};
  int compared = 0;
  for (int trial = 0; trial < 30; ++trial) {
    const Size size{40 + random.below(200), 20 + random.below(60)};
    Field from{size};
    for (int i = 0; i < size.area(); ++i)
      from.row(i / size.width)[i % size.width] =
          static_cast<std::uint8_t>(i % size.width / 2 + i / size.width);
    const float step = mix(0.2F, Zoom::kWidestStep, random.unit());
    const Viewpoint view{.camera = {{3 * random.unit() - 1.5F, 3 * random.unit() - 1.5F},
                                    {trial % 2 == 0 ? step : -step, 0},
                                    {0, trial % 3 == 0 ? -step : step}},
                         .travelled = random.unit()};
    Zoom zoom{size};
    map_view(view, size, zoom);
    Field zoomed{size};
    zoom.show(from, zoomed);
    expect_on_every_target(zoomed, [&](Field& to) { zoom.show(from, to); });

    SourceMap map{size};
    map_view(view, size, map);
    if (map.levels() > 1) continue;  // In so small a picture, the map has begun to blur.
    ++compared;
    Pyramid pyramid{size};
    pyramid.build(from, map.levels());
    Field mapped{size};
    resample(pyramid, mapped, map);
    for (int i = 0; i < size.area(); ++i)
      ASSERT_NEAR(zoomed.at(i % size.width, i / size.width),
                  mapped.at(i % size.width, i / size.width), 1)
          << trial;
  }
  EXPECT_GE(compared, 25);
}

TEST(Kernels, EveryMirrorIsTheSameOnEveryTargetAndAKaleidoscopeStaysInTheField) {
  Random random{8, Stream::kTest};
  for (const Mirror& mirror : mirrors()) {
    SCOPED_TRACE(mirror.entry.name);
    for (const Size size : {Size{17, 33}, Size{191, 108}, Size{640, 90}, Size{50, 301}}) {
      const float shift = random.chance(0.5F) ? random.unit() : 0;
      Field expected{size};
      mirror.reflect(noise(size), expected, shift);
      expect_on_every_target(expected, [&](Field& to) { mirror.reflect(noise(size), to, shift); });
      if (!mirror.entry.name.starts_with("kaleido")) continue;
      mirror.reflect(filled(size, 200), expected, shift);
      EXPECT_GT(total_heat(expected), 199L * size.area());
    }
  }
}

TEST(Kernels, AStrokeOfAnySlopeAndWidthCoversThePixelsThatAreNearItsLine) {
  const Size size{65, 50};
  Random random{13, Stream::kTest};
  for (int trial = 0; trial < 300; ++trial) {
    const Vec2 from{random.between(-10, 75), random.between(-10, 60)};
    const Vec2 run = polar(
        std::exp2(random.between(-4, 7)),
        trial % 3 == 0 ? real(trial % 4) / 4 + random.between(-0.004F, 0.004F) : random.unit());
    const float radius = std::exp2(random.between(-2, 4));
    Field field{size};
    draw(field, {from, from + run, radius, 200, 200});
    Field expected{size};
    for (int i = 0; i < size.area(); ++i) {
      const auto [y, x] = std::div(i, size.width);
      const Vec2 point = Vec2{real(x), real(y)} - from;
      const float away = length(point - run * saturate(dot(point, run) / dot(run, run)));
      ASSERT_NEAR(field.at(x, y), 200 * saturate(radius + 0.5F - away), 0.6) << trial;
      expected.row(y)[x] = field.at(x, y);
    }
    ASSERT_EQ(field, expected) << "its border stays cold";
  }
}

TEST(Kernels, CopiesOfLoneHotPixelsEqualTheirDefinition) {
  const Size size{413, 405};
  Random random{17, Stream::kTest};
  for (int trial = 0; trial < 8; ++trial) {
    Field from{size};
    for (int i = 0; i < 60; ++i)
      from.row(random.below(size.height))[random.below(size.width)] = 255;
    const Vec2 right = polar(std::exp2(real(trial) / 2 - 1), random.unit());
    SourceMap map{size};
    map.fill(Beyond::kCold, [&](Vec2 p) { return Sight{right * p.x + across(right) * p.y}; });
    Pyramid pyramid{size};
    pyramid.build(from, map.levels());
    Field expected{size};
    for (int i = 0; i < size.area(); ++i) {
      const auto [y, x] = std::div(i, size.width);
      expected.row(y)[x] = static_cast<std::uint8_t>(resampled_heat(pyramid, map, x, y));
    }
    EXPECT_NE(expected, Field{size});
    expect_on_every_target(expected, [&](Field& to) { lay_copies(pyramid, to, {&map, 1}, {}); });
  }
}

TEST(Kernels, LandAndSeaAreTheSameOnEveryTarget) {
  for (const Size size : kAwkwardSizes) {
    for (const ViewKind kind : {ViewKind::kLand, ViewKind::kSea}) {
      const Field heat = noise(size);
      const auto draw_tones = [&](Field& tones) {
        Terrain terrain{size};
        terrain.draw(heat, {.kind = kind, .fog = 0.3F, .height = 1}, 2);
        CoatPlanes coat{size};
        coat.copy(terrain, heat);
        tones = coat.tone;
        blend(tones, coat.lit, 0.5F);
        blend(tones, coat.clear, 0.5F);
      };
      Field expected{size};
      draw_tones(expected);
      EXPECT_NE(expected.at(size.width / 2, 0), expected.at(size.width / 2, size.height - 1));
      expect_on_every_target(expected, draw_tones);
    }
  }
}

TEST(Kernels, AStrokeIsTheSameOnEveryTarget) {
  const Stroke stroke{{-20, 5.5F}, {90.3F, 41}, 3.2F, 80, 255};
  for (const auto drawing : {draw, draw_rounded, draw_over}) {
    const Field under = filled({65, 50}, 100);
    Field expected = under;
    drawing(expected, stroke);
    EXPECT_NE(expected, under);
    expect_on_every_target(expected, [&](Field& to) { drawing(to = under, stroke); });
  }
}

}  // namespace
}  // namespace emberscope
