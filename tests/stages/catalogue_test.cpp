// What holds for every warp, wave and mirror, and so for the next one to be added.

#include <gtest/gtest.h>

#include "emberscope/stages/mirror.hpp"
#include "emberscope/stages/warp.hpp"
#include "emberscope/stages/wave.hpp"
#include "support/fields.hpp"

namespace emberscope {
namespace {

Field drawn(std::string_view name, Size size, std::optional<std::size_t> raised_band = {}) {
  AudioFrame audio{
      .silent = false, .loudness = 0.6F, .bass = 0.5F, .mid = 0.5F, .treble = 0.5F, .pulse = 0.5F};
  for (std::size_t i = 0; i < kWavePoints; ++i)
    audio.waveform[i] = audio.left[i] = audio.right[i] =
        0.02F + (name == "halo" ? 0 : 0.5F * sine(real(i) / 50));
  audio.spectrum.fill(0.6F);
  if (raised_band) audio.spectrum[*raised_band] = 1;
  Field field{size};
  Random random{1, Stream::kWave};
  Drawing drawing = named(waves(), name).fresh;
  for (int tick = 0; tick < 12; ++tick) {
    audio.beat = tick == 0;
    Pen pen{field, {.width = 2}};
    drawing(pen, {audio, real(tick) / 60, random});
  }
  return field;
}

void expect_all_different(const std::vector<Field>& fields) {
  for (const Field& field : fields)
    EXPECT_EQ(std::ranges::count(fields, field), 1) << "number " << &field - fields.data();
}

TEST(Waves, EachDrawsItsOwnPictureAndTheSameAtTwiceTheSize) {
  std::vector<Field> fields;
  for (const Wave& wave : waves().subspan(1, waves().size() - 2)) {  // Not `none` or `formula`.
    fields.push_back(drawn(wave.entry.name, {320, 180}));
    const float heat = real(total_heat(fields.back()));
    EXPECT_GT(heat, 5000) << wave.entry.name;
    EXPECT_NEAR(real(total_heat(drawn(wave.entry.name, {640, 360}))) / 4 / heat, 1, 0.2)
        << wave.entry.name;
  }
  expect_all_different(fields);
}

TEST(Waves, NoPitchFallsBetweenTheBarsOfAny) {
  for (const char* name : {"bars", "ridge", "comb", "sunburst", "crown", "gauges", "lanterns",
                           "globe", "ribbon", "lotus", "burners", "fireflies"}) {
    const Field even = drawn(name, {96, 54});
    for (std::size_t band = 0; band < kBands; ++band)
      EXPECT_FALSE(drawn(name, {96, 54}, band) == even) << name << ' ' << band;
  }
}

TEST(Waves, NoRoundOneEverGathersOnTheSideThatAMirrorHides) {
  AudioFrame audio{.silent = false, .loudness = 0.3F};
  audio.spectrum.fill(0.2F);
  for (const Wave& wave : waves().first(waves().size() - 1)) {
    if (wave.figure != Figure::kRound) continue;
    Random random{1, Stream::kWave};
    for (int step = 0; step < 400; ++step) {
      Field field{{64, 36}};
      Pen pen{field, {.width = 3}};
      Drawing{wave.fresh}(pen, {audio, real(step) / 4, random});
      Field left{field.size()};
      named(mirrors(), "left-right").reflect(field, left, 0);
      ASSERT_GE(4 * total_heat(left), total_heat(field)) << wave.entry.name << ' ' << step;
    }
  }
}

TEST(Waves, ACircleStaysRoundOnPortraitAndUltrawideScreens) {
  for (const Size size : {Size{200, 500}, Size{700, 200}}) {
    const Field field = drawn("halo", size);
    int right = size.width - 1;
    int down = size.height - 1;
    while (field.at(right, size.height / 2) == 0) --right;
    while (field.at(size.width / 2, down) == 0) --down;
    EXPECT_LE(std::abs(right - size.width / 2 - (down - size.height / 2)), 1);
  }
}

TEST(Pen, IsAntiAliasedAndClipped) {
  Field field{{32, 32}};
  draw(field, {{-512, 10.5F}, {512, 10.5F}, 1.5F});
  EXPECT_EQ(field.at(5, 10), 255);
  EXPECT_NEAR(field.at(5, 9), 128, 1);
  EXPECT_EQ(total_heat(field), 32L * (2 * 255 + 2 * field.at(5, 9)));
}

TEST(Warps, EachMovesThePictureItsOwnWayAndLetsNoBlackIn) {
  const Size size{320, 180};
  std::vector<Field> fields;
  for (std::size_t index = 1; index + 1 < warps().size(); ++index) {  // Not `formula`.
    MovingMesh moving{size};
    const Mesh& mesh = *moving.advance({{index}}, 0);
    warp(noise(size), fields.emplace_back(size), mesh);
    Field even{size};
    warp(filled(size, 200), even, mesh);
    EXPECT_GT(real(total_heat(even)), 0.99F * 200 * real(size.area())) << warps()[index].entry.name;
  }
  expect_all_different(fields);
}

TEST(Warps, AChangeIsACrossFade) {
  const auto mode = [](std::string_view name) {
    return Mode{static_cast<std::size_t>(&named(warps(), name) - warps().data())};
  };
  MovingMesh moving{{640, 360}};
  const auto offset = [&](std::string_view name, float fade) {
    const Mesh& mesh = *moving.advance({mode(name)}, fade);
    return mesh.dx[mesh.node(30, 10)];
  };
  int last = offset("zoom", 0);
  EXPECT_LT(last, -150);
  for (int tick = 0; tick < 60; ++tick) {
    const int now = offset("shrink", 1);
    EXPECT_NEAR(now, last, 15);
    last = now;
  }
  EXPECT_GT(last, 150);
}

TEST(Warps, ATableIsExactAtItsOwnSizeAndScalesItsDisplacement) {
  WarpTable table{"left", std::vector<std::uint16_t>(WarpTable::kSize.area())};
  for (int i = 0; i < WarpTable::kSize.area(); ++i)
    table.sources[i] = static_cast<std::uint16_t>(i % 320 < 315 ? i + 5 : 0);
  for (const int scale : {1, 3}) {
    const Field from = noise({320 * scale, 204 * scale});
    Field expected{from.size()};
    for (int y = 0; y < from.height(); ++y)
      std::copy_n(from.row(y) + 5 * scale, 315 * scale, expected.row(y));
    Field got = filled(from.size(), 1);
    warp(from, got, table);
    EXPECT_EQ(got, expected);
  }
}

TEST(Mirrors, EachFillsThePictureItsOwnWay) {
  for (const Size size : {Size{161, 91}, Size{90, 160}, Size{16, 16}}) {
    std::vector<Field> fields;
    for (const Mirror& mirror : mirrors()) {
      mirror.reflect(noise(size), fields.emplace_back(size), 0);
      Field even{size};
      mirror.reflect(filled(size, 200), even, 0);
      if (mirror.entry.name != "lake") {
        EXPECT_GT(real(total_heat(even)), 0.995F * 200 * real(size.area())) << mirror.entry.name;
      }
    }
    expect_all_different(fields);
  }
}

TEST(Mirrors, NoShiftTakesASourceOutOfTheField) {
  for (const Size size : {Size{161, 91}, Size{90, 160}, Size{17, 16}}) {
    for (const Mirror& mirror : mirrors()) {
      Field usual{size};
      mirror.reflect(filled(size, 200), usual, 0);
      for (const float shift : {0.07F, 0.25F, 0.41F, 0.5F, 0.88F}) {
        Field shifted{size};
        mirror.reflect(filled(size, 200), shifted, shift);
        EXPECT_GT(real(total_heat(shifted)), 0.995F * real(total_heat(usual)))
            << mirror.entry.name << ' ' << shift;
      }
    }
  }
}

TEST(Mirrors, AKaleidoscopeHasNoSeams) {
  Field slope{{241, 135}};
  for (int i = 0; i < slope.size().area(); ++i)
    slope.row(i / 241)[i % 241] = static_cast<std::uint8_t>((i % 241 + 2 * (i / 241)) / 2);
  for (const Mirror& mirror : mirrors()) {
    if (!mirror.entry.name.starts_with("kaleido")) continue;
    Field shown{slope.size()};
    mirror.reflect(slope, shown, 0);
    int largest_step = 0;
    for (int i = 0; i < 240 * 134; ++i) {
      const int here = shown.at(i % 240, i / 240);
      largest_step = std::max({largest_step, std::abs(here - shown.at(i % 240 + 1, i / 240)),
                               std::abs(here - shown.at(i % 240, i / 240 + 1))});
    }
    EXPECT_LE(largest_step, 3) << mirror.entry.name;
  }
}

}  // namespace
}  // namespace emberscope
