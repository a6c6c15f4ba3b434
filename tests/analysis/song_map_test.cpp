#include <gmock/gmock.h>

#include "analysis/form/song_form.hpp"
#include "analysis/hearing.hpp"

namespace emberscope {
namespace {

using testing::ElementsAre;

// All at 120 BPM, so a bar is two seconds.
constexpr Groove kVerse{120, 4, "x...x...", "..x...x.", "", "x...x...", "x......."};
constexpr Groove kChorus{120,        4,          "xxxx",          ".x.x", "xxxxxxxxxxxxxxxx",
                         "xxxxxxxx", "xxxxxxxx", {50, 46, 53, 44}};

Clip held_chords(int bars) {
  return at_gain(repeated(notes({59, 62, 66}, 4, 0) + notes({57, 61, 64}, 4, 0), bars / 4), 0.02F);
}

template <typename Member>
auto each(const SongMap& map, Member SongSection::*member) {
  std::vector<Member> all(map.sections.size());
  std::ranges::transform(map.sections, all.begin(), member);
  return all;
}

void expect_starts(const SongMap& map, const std::vector<double>& starts) {
  EXPECT_THAT(each(map, &SongSection::start),
              testing::Pointwise(testing::DoubleNear(0.03), starts));
}

TEST(SongMap, ChorusesAreTheSameMusicAndTheFullestAlsoWhereTheVersesAreAsLoud) {
  const Clip verse = at_gain(kVerse.played(8), 1.5F);
  const Clip chorus = kChorus.played(8);
  const SongMap map = map_of(verse + chorus + verse + chorus + held_chords(4) + silence(5));
  expect_starts(map, {0, 16, 32, 48, 64});
  EXPECT_THAT(each(map, &SongSection::music), ElementsAre(0, 1, 0, 1, 2));
  ASSERT_EQ(map.sections.size(), 5U);
  EXPECT_GT(map.sections[1].fullness, 0.9F);
  EXPECT_LT(map.sections[2].fullness, 0.7F);
  EXPECT_EQ(map.sections[4].kind, SectionKind::kEnding);
  EXPECT_NEAR(map.sections[4].end, 72, 0.2);
}

TEST(SongMap, FindsABreakABuildUpAndADropAndCountsThroughThem) {
  const Clip chorus = kChorus.played(8);
  Clip rising = hiss(16, 0.1);
  for (std::size_t i = 0; i < rising.size(); ++i)
    rising[i].left = rising[i].right *= 0.05F + real(i) / real(rising.size());
  rising = together(rising, Groove{.snare = "xxxxxxxx"}.played(8), 0.5F);
  const SongMap map = map_of(chorus + held_chords(8) + rising + chorus);
  expect_starts(map, {0, 16, 32, 48});
  using enum SectionKind;
  EXPECT_THAT(each(map, &SongSection::kind), ElementsAre(kPlain, kBreak, kBuildUp, kDrop));
  for (double seconds = 1.1; seconds < 63; seconds += 0.5)
    ASSERT_EQ(map.rhythm_at(seconds).beat_in_bar, static_cast<int>(2 * seconds) % 4) << seconds;
}

TEST(SongMap, TheBandsStopIsFoundAlsoWhereNoTwoBarsSoundAlike) {
  Random random{1, Stream::kTest};
  for (int song = 0; song < 10; ++song) {
    std::vector<form::BarSound> bars;
    for (int bar = 0; bar < 18; ++bar) {
      form::BarSound& sound = bars.emplace_back(form::BarSound{2.0 * bar, 2.0 * (bar + 1)});
      for (float& level : sound.timbre)
        level = random.between(-40, -20) - (bar / 6 == 1 ? 12.F : 0);
    }
    expect_starts({.sections = form::sections_of(bars)}, {0, 12, 24});
  }
}

TEST(SongMap, ALongMixIsFollowedThroughItsChangesOfTempo) {
  constexpr std::array kTempos{124.0, 96.0, 150.0};
  Clip mix;
  std::vector<double> lines;
  for (const double bpm : kTempos) {
    Groove groove = kRockGroove;
    groove.bpm = bpm;
    for (const double line : groove.times_of("x", 24))
      lines.push_back(static_cast<double>(mix.size()) / kSampleRate + line);
    mix = std::move(mix) + groove.played(24);
  }
  std::vector<double> found;
  for (const SongBeat& beat : map_of(mix).beats) {
    if (beat.place.beat == 0 && beat.seconds > 1) found.push_back(beat.seconds);
  }
  lines.erase(lines.begin());
  EXPECT_THAT(found, testing::Pointwise(testing::DoubleNear(0.03), lines));
}

TEST(SongMap, SoundWithNoBeatHasNoneAndAnyLengthHasSectionsWithoutGaps) {
  EXPECT_EQ(map_of({}), SongMap{});
  EXPECT_EQ(map_of(silence(3)), SongMap{});
  for (const Clip& clip :
       {hiss(0.03, 0.1), hiss(1, 0.1), hiss(3.3, 0.001), hiss(20, 0.5), tone(440, 12, 0.3)}) {
    const SongMap map = map_of(clip);
    EXPECT_THAT(map.beats, testing::IsEmpty());
    ASSERT_EQ(map.sections.size(), 1U);
    EXPECT_EQ(map.sections[0].start, 0);
    EXPECT_NEAR(map.sections[0].end, static_cast<double>(clip.size()) / kSampleRate, 0.11);
  }
}

/// A show that hears hiss, and is told of a waltz at 100 BPM with a rest from 30 to 40 s.
class FollowingASong : public testing::Test {
 protected:
  FollowingASong() {
    for (int beat = 0; beat < 100; ++beat) {
      if (beat <= 50 || beat >= 67) song->beats.push_back({0.6 * beat, {beat % 3, 3}});
    }
  }

  /// Gives the times of the beats.
  std::vector<double> play(float seconds, int delay_ms = 0) {
    std::vector<double> beats;
    for (int tick = 0; tick < ticks_in(seconds); ++tick) {
      analyzer.follow_song(SongPlace{song, now += 1.0 / kTickRate});
      const AudioFrame& frame = analyzer.feed(sound, delay_ms);
      if (frame.beat && frame.rhythm.locked)
        beats.push_back(now - frame.rhythm.phase * 60 / frame.rhythm.bpm);
    }
    return beats;
  }

  static auto are_at(const std::vector<double>& times) {
    return testing::Pointwise(testing::DoubleNear(0.002), times);
  }

  std::shared_ptr<SongMap> song = std::make_shared<SongMap>();
  Clip sound = hiss(1.0 / kTickRate, 0.1);
  Analyzer analyzer;
  double now = 0.3;
};

TEST_F(FollowingASong, ItsBeatsAndBarsAreTheShows) {
  EXPECT_THAT(play(2), are_at({0.6, 1.2, 1.8}));
  EXPECT_EQ(analyzer.frame().rhythm.beat_in_bar, 0);
  EXPECT_EQ(analyzer.frame().rhythm.beats_in_bar, 3);
}

TEST_F(FollowingASong, TheDelayHoldsThemBack) {
  play(1, 250);
  EXPECT_THAT(play(1, 250), are_at({1.45, 2.05}));
}

TEST_F(FollowingASong, ASeekPassesNoBeatAndARestHasNone) {
  play(1);
  now = 29.1;
  EXPECT_THAT(play(12), are_at({29.4, 30, 40.2, 40.8}));
  now = 35;
  play(0.1F);
  EXPECT_FALSE(analyzer.frame().rhythm.locked);
}

TEST_F(FollowingASong, ACorrectionWinsAndSoDoesAClock) {
  play(1.6F);
  analyzer.correct(BeatCorrection::kDouble);
  EXPECT_THAT(play(1), are_at({2.1, 2.4, 2.7}));
  analyzer.follow_clock(BeatCount{0, 77});
  play(0.1F);
  EXPECT_EQ(analyzer.frame().rhythm.bpm, 77);
}

}  // namespace
}  // namespace emberscope
