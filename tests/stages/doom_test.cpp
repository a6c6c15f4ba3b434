#include "emberscope/stages/doom.hpp"

#include <gtest/gtest.h>

#include "support/fields.hpp"

namespace emberscope {
namespace {

using GridRows = std::vector<std::vector<int>>;

GridRows spread(const GridRows& rows, int wind, std::vector<DoomDraw> script) {
  DoomGrid grid{{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}};
  const auto each_cell = [&](auto visit) {
    for (int i = 0; i < grid.size.area(); ++i) visit(i % grid.size.width, i / grid.size.width);
  };
  each_cell([&](int x, int y) { grid.at(x, y) = static_cast<std::uint8_t>(rows[y][x]); });
  std::size_t drawn = 0;
  spread_fire(
      grid, wind, [&] { return script.at(drawn++); }, [](const DoomTransfer&) {});
  EXPECT_EQ(drawn, script.size());
  GridRows after = rows;
  each_cell([&](int x, int y) { after[y][x] = grid.at(x, y); });
  return after;
}

/// The transfers of many cells, from the real draws.
std::vector<DoomTransfer> sampled_transfers(const DoomSettings& settings) {
  DoomFire fire = DoomFire::playstation(1, settings);
  Field field{{256, 128}};
  std::vector<DoomTransfer> transfers;
  for (int update = 0; update < 1500; ++update) {
    transfers.push_back(fire.forecast(field, settings, {}, update % 64, 127).transfer);
    fire.burn(field, settings, {}, true);
  }
  return transfers;
}

TEST(Doom, LaterWritesOverwriteAndAnUnwrittenCellKeepsItsHeat) {
  EXPECT_EQ(spread({{1, 2, 3, 4}, {10, 20, 30, 40}}, 0, {{+1, 0}, {0, 1}, {-1, 0}, {0, 1}}),
            (GridRows{{1, 30, 3, 39}, {10, 20, 30, 40}}));
}

TEST(Doom, AColumnSeesWhatTheOneBeforeItWrote) {
  // Column 0 writes 9 into column 1, which passes it on in the same update.
  EXPECT_EQ(spread({{5, 5, 5, 5}, {0, 0, 0, 0}, {9, 0, 0, 0}}, 0, {{+1, 0}, {0, 1}}),
            (GridRows{{0, 8, 0, 0}, {0, 0, 0, 0}, {9, 0, 0, 0}}));
}

TEST(Doom, DriftAndWindWrapAround) {
  EXPECT_EQ(spread({{0, 0, 0, 0}, {1, 1, 1, 7}}, 0, {{-2, 0}, {-2, 0}, {-1, 1}, {+1, 0}})[0],
            (std::vector{7, 0, 1, 1}));
  EXPECT_EQ(spread({{0, 0, 0, 0}, {1, 2, 3, 4}}, -5, {{}, {}, {}, {}})[0],
            (std::vector{2, 3, 4, 1}));
}

TEST(Doom, LeansLeftByHalfACellAndATrailLasts36OverP) {
  for (const float cooling : {0.5F, 0.25F}) {
    double drift = 0;
    double loss = 0;
    const auto transfers = sampled_transfers({.cooling = cooling});
    for (const DoomTransfer& transfer : transfers) {
      drift += transfer.draw.drift;
      loss += transfer.draw.loss;
    }
    const auto count = static_cast<double>(transfers.size());
    EXPECT_NEAR(drift / count, -0.5, 0.09);
    EXPECT_NEAR(kDoomHottest * count / loss, 36 / cooling, 0.12 * 36 / cooling);
  }
}

TEST(Doom, StartsWarmUpdatesOnEveryOtherTickAndShowsFourStrips) {
  DoomFire fire = DoomFire::playstation(1, {});
  std::vector<Field> shown(3, Field{{256, 128}});
  for (Field& field : shown) fire.burn(field, {}, {}, false);
  EXPECT_GT(total_heat(shown[0]), 256 * 30 * 100);
  EXPECT_NE(shown[0], shown[1]);
  EXPECT_EQ(shown[1], shown[2]);
  for (int y = 0; y < 128; ++y)
    EXPECT_TRUE(std::equal(shown[0].row(y), shown[0].row(y) + 192, shown[0].row(y) + 64));
  EXPECT_EQ(shown[0].at(5, 127), 252);
}

TEST(Doom, DiesOutWithoutItsSource) {
  DoomFire fire = DoomFire::playstation(1, {});
  Field field{{256, 128}};
  for (int update = 0; update < 300; ++update) fire.burn(field, {.source = false}, {}, true);
  EXPECT_EQ(total_heat(field), 0);
}

TEST(Doom, TheMusicalFireGrowsWithLoudnessAndLeansWithBalance) {
  const auto burnt_with = [](const AudioFrame& audio, const DoomSettings& settings, Field field,
                             int ticks) {
    DoomFire fire = DoomFire::musical(1, field.size());
    for (int tick = 0; tick < ticks; ++tick) fire.burn(field, settings, audio, false);
    return field;
  };
  const Field cold{{256, 144}};
  EXPECT_GT(total_heat(burnt_with({.loudness = 1}, {}, cold, 100)),
            1.5 * real(total_heat(burnt_with({}, {}, cold, 100))));

  Field blob = cold;
  for (int y = 90; y < 130; ++y) std::fill_n(blob.row(y) + 100, 40, 252);
  const auto lean = [&](float balance) {
    return centre_of_heat(burnt_with({.balance = balance}, {.source = false}, blob, 5)).x;
  };
  EXPECT_GT(lean(0.7F), lean(-0.7F) + 10);
}

}  // namespace
}  // namespace emberscope
