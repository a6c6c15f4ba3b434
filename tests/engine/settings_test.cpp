#include "support/artworks.hpp"
#include "support/fields.hpp"
#include "support/refusal.hpp"
#include "support/show.hpp"

namespace emberscope {
namespace {

TEST(Settings, EveryRowHasItsOwnMemberAndComesBackFromItsText) {
  const Settings plain{{.look = built_in_library().plain_look()}, {}};
  for (const Setting& setting : setting_table()) {
    Settings changed = plain;
    const Value value = setting.get(plain);
    for (const int by : {-1, 1}) {
      const Value next = stepped(setting, value, by, built_in_library());
      EXPECT_TRUE(parse_value(setting, to_text(setting, next), {built_in_library()}) == next)
          << setting.key;
      if (next == value) continue;
      setting.of_show() ? setting.set(static_cast<ShowSettings&>(changed), next)
                        : setting.set(static_cast<ProgramSettings&>(changed), next);
    }
    for (const Setting& other : setting_table()) {
      EXPECT_TRUE(&other == &setting || other.get(changed) == other.get(plain))
          << setting.key << " is " << other.key;
    }
  }
}

TEST(Settings, AMemberNamesItsOwnRow) {
  EXPECT_EQ(row_of(kSetting.look.wave2.pen.size).key, "wave2.size");
  EXPECT_EQ(row_of(kSetting.window.fullscreen).key, "window.fullscreen");
  const Settings copy = kSetting;
  EXPECT_THROW(row_of(copy.blackout), std::logic_error);
}

TEST(Settings, AWrongValueNamesTheSettingAndWhatItTakes) {
  const auto refused = [](const char* key, const char* text) {
    return refusal([&] { setting_to(key, text); });
  };
  EXPECT_EQ(refused("doom.cooling", "nan"), "doom.cooling: takes 0 to 1, not 'nan'");
  EXPECT_THAT(refused("doom.wind", "0.5"), HasSubstr("whole number from -8 to 8"));
  EXPECT_THAT(refused("flame.mode", "upp"), HasSubstr("nearest: up"));
  EXPECT_THAT(refused("flame.colling", "1"), HasSubstr("nearest: flame.cooling"));
  EXPECT_THAT(refused("flame.stencil", "100 100 0 0 0 0 0 0 0"), HasSubstr("128"));
}

TEST(Settings, NamesGoInAnyLetterCase) {
  EXPECT_TRUE(std::get<Set>(setting_to("Flame.Mode", "DOWN")).value ==
              std::get<Set>(setting_to("flame.mode", "down")).value);
}

Command any_command(Random& random) {
  const Setting& setting = random.pick(setting_table());
  const float share = random.chance(0.5F) ? real(random.below(2)) : random.unit();
  if (!setting.of_show()) return static_cast<BeatCorrection>(random.below(7));
  switch (random.below(10)) {
    case 0: return static_cast<Action>(random.below(static_cast<int>(Action::kReset) + 1));
    case 1: return Paint{{random.unit(), random.unit()}, {share, share}, share};
    case 2:
      return random.chance(0.5F) ? Command{Recall{random.below(kSlots)}}
                                 : Store{random.below(kSlots), nullptr};
    case 3:
      return set("message.image",
                 std::make_shared<const Stamp>(make_stamp(
                     "", noise({1 + random.below(200), 1 + random.below(200)}), 0.8F, 0.1F)));
    case 4:
      return set("logo.image",
                 plain_artwork({1 + random.below(99), 1 + random.below(99)}, rgb(9, 9, 9)));
    default:
      const auto value = value_at_share(setting, share, built_in_library());
      return value ? Command{Set{&setting, *value}} : Step{&setting, 1};
  }
}

/// By seed, so that the sanitizers can afford some of them.
using Seeded = testing::TestWithParam<int>;
INSTANTIATE_TEST_SUITE_P(Settings, Seeded, testing::Range(0, 6));

TEST_P(Seeded, RandomCommandsSizesAndAudioNeverBreakTheEngine) {
  Random random{static_cast<std::uint64_t>(GetParam()), Stream::kTest};
  TestShow show;
  for (int tick = 0; tick < 500; ++tick) {
    Clip sound(random.below(1600));
    const float level = random.pick(std::array{0.0F, 1e-6F, 1.0F, 1e30F, HUGE_VALF, NAN});
    for (StereoSample& sample : sound)
      sample = {level * random.between(-1, 1), random.between(-1, 1)};
    if (random.chance(0.03F))
      show.engine.resize(
          {16 + random.below(random.chance(0.8F) ? 100 : 900), 16 + random.below(200)});
    show.visualizer.step(sound, Commands{any_command(random), any_command(random)});

    const Field& field = show.engine.field();
    ASSERT_EQ(field, rescaled(field, field.size()))
        << "heat has leaked into the border at tick " << tick;
    ASSERT_TRUE(std::isfinite(show.engine.audio().loudness) && std::isfinite(show.brightness()));
    show.engine.forecast(random.below(field.width()), random.below(field.height()));
    show.picture();
  }
}

}  // namespace
}  // namespace emberscope
