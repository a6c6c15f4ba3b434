#include "audio/player.hpp"

#include <gmock/gmock.h>

#include <limits>

#include "audio/tracks.hpp"

namespace emberscope::audio {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::IsEmpty;

/// A player with no output, which runs by the tick count.
class Playing : public testing::Test {
 protected:
  void tick() {
    samples.clear();
    for (const StereoSample sample : player.take(1, report)) {
      samples.push_back(sample.left);
      if (sample.left != 0) sounded.push_back(sample.left);
    }
    for (const SoundEvent& event : player.take_events()) {
      (event.kind == SoundEvent::Kind::kTrackStarted ? started : skipped).push_back(event.text);
    }
  }

  template <typename Condition>
  bool tick_until(Condition condition) {
    return eventually([&] { return tick(), condition(); }, std::chrono::microseconds(200));
  }

  bool tick_until_starts(std::size_t count) {
    return tick_until([&] { return started.size() >= count; });
  }

  std::shared_ptr<PlaybackBuffer> playback = std::make_shared<PlaybackBuffer>();
  Player player{playback};
  DeviceReport report{.fault = SoundState::kNoOutput};
  std::vector<float> samples;  ///< Of the last tick.
  std::vector<float> sounded;  ///< All but silence.
  std::vector<std::string> started;
  std::vector<std::string> skipped;
};

TEST_F(Playing, TracksGoRoundWholeAndInOrder) {
  player.play({steady_track("a", 0.25F, 0.5), steady_track("b", 0.5F, 1)});
  ASSERT_TRUE(tick_until_starts(3));
  EXPECT_THAT(started, ElementsAre("a", "b", "a"));
  EXPECT_EQ(std::ranges::find(sounded, 0.5F) - sounded.begin(), kSampleRate / 2);
  EXPECT_EQ(std::ranges::count(sounded, 0.5F), kSampleRate);
  EXPECT_EQ(samples.size(), kSamplesPerTick);
  EXPECT_EQ(player.state(report), SoundState::kNoOutput);
}

TEST_F(Playing, ATrackStartsWhenItIsHeardAndNotWhenItIsDecoded) {
  player.play({steady_track("a", 0.25F, 0.5), steady_track("b", 0.5F)});
  ASSERT_TRUE(tick_until([&] { return !sounded.empty() && sounded.back() == 0.5F; }));
  EXPECT_THAT(started, ElementsAre("a", "b"));
  player.play({steady_track("c", 0.25F, 0.5), steady_track("d", 0.75F)});
  ASSERT_TRUE(tick_until_starts(4));
  EXPECT_EQ(sounded.back(), 0.75F);
  EXPECT_EQ(player.title(), "d");
}

TEST_F(Playing, APauseIsSilentAndLosesNothing) {
  player.play({steady_track("a", 0.25F, 1), steady_track("b", 0.5F)});
  ASSERT_TRUE(tick_until_starts(1));
  player.toggle_pause();
  for (int i = 0; i < 100; ++i) {
    tick();
    ASSERT_EQ(samples, std::vector(kSamplesPerTick, 0.0F));
  }
  EXPECT_EQ(player.state(report), SoundState::kPaused);
  player.toggle_pause();
  ASSERT_TRUE(tick_until_starts(2));
  EXPECT_EQ(std::ranges::count(sounded, 0.25F), kSampleRate);
}

TEST_F(Playing, ASkipDiscardsWhatWasDecodedAhead) {
  player.play({steady_track("a", 0.25F), steady_track("b", 0.5F)});
  ASSERT_TRUE(tick_until_starts(1));
  sounded.clear();
  player.toggle_pause();
  player.skip(1);
  ASSERT_TRUE(tick_until_starts(2));
  EXPECT_THAT(sounded, Each(0.5F));
}

TEST_F(Playing, SkipsAddUpAndWrapRound) {
  player.play({steady_track("a", 0.1F), steady_track("b", 0.2F), steady_track("c", 0.3F)});
  ASSERT_TRUE(tick_until_starts(1));
  player.skip(-1);
  ASSERT_TRUE(tick_until_starts(2));
  player.skip(1);
  player.skip(1);
  ASSERT_TRUE(tick_until_starts(3));
  EXPECT_THAT(started, ElementsAre("a", "c", "b"));
}

TEST_F(Playing, ASeekPlaysTheRestAndIsNoNewTrack) {
  player.play({steady_track("a", 0.25F, 60), steady_track("b", 0.5F)});
  ASSERT_TRUE(tick_until_starts(1));
  sounded.clear();
  player.go_to({0, 59});
  ASSERT_TRUE(tick_until([&] { return sounded.size() >= kSampleRate / 2; }));
  EXPECT_NEAR(player.place().seconds, 59.5, 0.02);
  EXPECT_EQ(player.length(), 60);
  ASSERT_TRUE(tick_until_starts(2));
  EXPECT_THAT(started, ElementsAre("a", "b"));
  EXPECT_EQ(std::ranges::count(sounded, 0.25F), kSampleRate);
}

TEST_F(Playing, ASeekPastTheEndGoesOnToTheNextTrack) {
  player.play({steady_track("a", 0.25F, 60), steady_track("b", 0.5F)});
  player.go_to({0, 61});
  ASSERT_TRUE(tick_until_starts(1));
  EXPECT_THAT(started, ElementsAre("b"));
  EXPECT_THAT(skipped, IsEmpty());
}

TEST_F(Playing, ANewOrderFollowsTheTrackWithoutDisturbingIt) {
  player.play({steady_track("a", 0.25F, 4), steady_track("b", 0.5F)});
  ASSERT_TRUE(tick_until_starts(1));
  player.add({steady_track("c", 0.75F)});
  player.arrange({1, 0, 2}, true);
  ASSERT_TRUE(tick_until_starts(2));
  EXPECT_THAT(started, ElementsAre("a", "c"));
  EXPECT_EQ(std::ranges::count(sounded, 0.25F), 4 * kSampleRate);
}

TEST_F(Playing, WithoutRepeatItPausesAtTheStartAfterTheLastTrack) {
  player.play({steady_track("a", 0.25F, 2), steady_track("b", 0.5F, 0.5), unreadable_track("c")});
  player.arrange({0, 1, 2}, false);
  ASSERT_TRUE(tick_until([&] { return player.state(report) == SoundState::kPaused; }));
  EXPECT_EQ(sounded.size(), 5 * kSampleRate / 2);
  EXPECT_EQ(std::tuple(player.place().track, player.place().seconds), std::tuple(0, 0));
  player.toggle_pause();
  ASSERT_TRUE(tick_until_starts(3));
  EXPECT_THAT(started, ElementsAre("a", "b", "a"));
}

TEST_F(Playing, SkippingBackPassesOverAnUnreadableTrack) {
  player.play({steady_track("a", 0.1F), steady_track("b", 0.2F), unreadable_track("c")});
  ASSERT_TRUE(tick_until_starts(1));
  player.skip(-1);
  ASSERT_TRUE(tick_until_starts(2));
  EXPECT_THAT(started, ElementsAre("a", "b"));
}

TEST_F(Playing, UnreadableAndEmptyTracksAreNamedOnce) {
  player.play({unreadable_track("a"), steady_track("b", 0.1F, 0), steady_track("c", 0.2F, 0.3)});
  ASSERT_TRUE(tick_until_starts(3));
  EXPECT_THAT(started, Each("c"));
  EXPECT_THAT(skipped, ElementsAre("a: unreadable", "b: there is no sound in it"));
}

TEST_F(Playing, ATrackThatBreaksHalfwayGivesWayToTheNext) {
  const Track breaking = [] {
    return OpenTrack{"a", [whole = steady_track("a", 0.25F, 0.5)()](std::span<StereoSample> block) {
                       if (const std::size_t count = whole.read(block)) return count;
                       throw Error("a: cut short");
                     }};
  };
  player.play({breaking, steady_track("b", 0.5F)});
  ASSERT_TRUE(tick_until_starts(2));
  EXPECT_THAT(started, ElementsAre("a", "b"));
  EXPECT_THAT(skipped, ElementsAre("a: cut short"));
}

TEST_F(Playing, AListOfUnreadableTracksNeitherSpinsNorFloods) {
  const auto attempts = std::make_shared<std::atomic<int>>();
  const Track counted = [attempts] { return ++*attempts, unreadable_track("a")(); };
  player.play({counted, unreadable_track("b")});
  ASSERT_TRUE(tick_until([&] { return player.state(report) == SoundState::kSourceGone; }));
  std::this_thread::sleep_for(std::chrono::milliseconds(100));
  tick();
  EXPECT_LT(*attempts, 5);
  EXPECT_EQ(skipped.size(), 2);
  EXPECT_EQ(samples.size(), kSamplesPerTick);
}

TEST_F(Playing, TinyTracksDoNotFlood) {
  player.play({steady_track("a", 0.5F, 0.001)});
  ASSERT_TRUE(tick_until_starts(1));
  for (int i = 0; i < kTickRate; ++i) tick();
  EXPECT_LE(started.size(), 5);
}

TEST_F(Playing, AnEmptyListIsSilence) {
  player.play({});
  player.skip(-1);
  tick();
  EXPECT_EQ(samples, std::vector(kSamplesPerTick, 0.0F));
  EXPECT_EQ(player.state(report), SoundState::kSourceGone);
}

TEST_F(Playing, MusicWaitsForAnOutputThatIsOpeningButNotForEver) {
  report = {};
  player.play({steady_track("a", 0.25F)});
  for (int i = 0; i < kTickRate; ++i) tick();
  EXPECT_THAT(sounded, IsEmpty());
  EXPECT_EQ(player.state(report), SoundState::kStarting);
  ASSERT_TRUE(tick_until_starts(1));
  EXPECT_EQ(player.state(report), SoundState::kNoOutput);
}

TEST(PlaybackBuffer, HoldsSamplesBackUntilTheyHaveSounded) {
  PlaybackBuffer playback;
  std::vector<StereoSample> out(100);
  std::vector<TrackSample> heard;
  playback.play(out, std::chrono::hours(1));
  playback.take(heard);
  EXPECT_THAT(heard, IsEmpty());
  playback.play_unheard(out);
  playback.take(heard);
  EXPECT_EQ(heard.size(), 200);
}

TEST(PlaybackBuffer, VolumeFadesTheSpeakersAndLeavesTheShowAlone) {
  PlaybackBuffer playback;
  playback.load(std::vector(100, TrackSample{{1, 1}, 1}));
  playback.set_volume(0.5F);
  std::vector<StereoSample> out(100);
  playback.play(out, -std::chrono::hours(1));
  EXPECT_GT(out.front().left, 0.98F);
  EXPECT_NEAR(out.back().left, 0.125F, 0.001F);
  std::vector<TrackSample> heard;
  playback.take(heard);
  ASSERT_EQ(heard.size(), 100);
  EXPECT_EQ(heard.back().sound.left, 1);
}

TEST(Worker, AbandonsAJobThatIsStuck) {
  std::promise<void> release;
  const auto ended = std::make_shared<std::atomic<bool>>();
  {
    const Worker worker([ended, released = release.get_future()](const std::stop_token&) {
      released.wait();
      *ended = true;
    });
  }
  EXPECT_FALSE(*ended);
  release.set_value();
  EXPECT_TRUE(eventually([&] { return ended->load(); }, std::chrono::milliseconds(1)));
}

}  // namespace
}  // namespace emberscope::audio
