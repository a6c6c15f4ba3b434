#include <gmock/gmock.h>

#include <csignal>

#include "audio/studio.hpp"
#include "audio/tracks.hpp"
#include "emberscope/audio/demo.hpp"

namespace emberscope::audio {
namespace {

using Playback = ServerStudio;
using DirectPlayback = Studio;

TEST_F(Playback, TheSpeakersAndTheShowFollowPauseAndSkip) {
  start_server();
  sound->play({steady_track("a", 0.1F), steady_track("b", 0.2F)});
  ASSERT_TRUE(speakers_sound(0.1F));
  ASSERT_TRUE(hears(0.1F));
  EXPECT_EQ(sound->status().state, SoundState::kPlaying);

  sound->toggle_pause();
  EXPECT_EQ(sound->status().state, SoundState::kPaused);
  ASSERT_TRUE(speakers_sound(0));
  ASSERT_TRUE(hears(0));

  sound->skip(1);
  ASSERT_TRUE(speakers_sound(0.2F));
  ASSERT_TRUE(hears(0.2F));
  EXPECT_EQ(sound->status().device, "b");
  EXPECT_THAT(recordings(), testing::IsEmpty());
}

TEST_F(Playback, TheDemoIsPlayedAloudUntilAnotherSourceIsChosen) {
  start_server();
  sound->listen("demo");
  ASSERT_TRUE(reaches(SoundState::kPlaying));
  const auto shown = [&] { return tick(), loudest > 0.5F; };
  ASSERT_TRUE(eventually(shown, std::chrono::milliseconds(17)));
  EXPECT_EQ(sound->status().device, demo_music().title);

  sound->listen("system");
  ASSERT_TRUE(reaches(SoundState::kListening));
  EXPECT_TRUE(speakers_sound(0));
}

TEST_F(Playback, FollowsTheDefaultOutput) {
  start_server();
  sound->play({steady_track("a", 0.1F)});
  ASSERT_TRUE(speakers_sound(0.1F));
  plug_in_headphones();
  make_default("headphones");
  ASSERT_TRUE(speakers_sound(0.1F, "headphones"));
  unplug_headphones();
  make_default("speakers");
  EXPECT_TRUE(speakers_sound(0.1F));
  EXPECT_THAT(new_devices, testing::Contains("headphones"));
}

TEST_F(Playback, RunsOnUnheardUntilAServerStartsAndAfterItDies) {
  sound->play({steady_track("a", 0.1F)});
  for (int round = 0; round < 2; ++round) {
    ASSERT_TRUE(reaches(SoundState::kNoOutput));
    ASSERT_TRUE(hears(0.1F));
    start_server();
    ASSERT_TRUE(speakers_sound(0.1F));
    ASSERT_TRUE(reaches(SoundState::kPlaying));
    server.reset();
  }
}

TEST_F(Playback, RunsOnUnheardWhileTheServerIsFrozen) {
  start_server();
  sound->play({steady_track("a", 0.1F), steady_track("b", 0.2F)});
  ASSERT_TRUE(speakers_sound(0.1F));
  server->signal(SIGSTOP);
  ASSERT_TRUE(reaches(SoundState::kNoOutput));
  sound->skip(1);
  ASSERT_TRUE(hears(0.2F));
  server->signal(SIGCONT);
  EXPECT_TRUE(speakers_sound(0.2F));
}

TEST_F(DirectPlayback, WithoutAServerTheSoundCardIsUsed) {
  plug_in_sound_card();
  sound->play({steady_track("a", 0.1F)});
  EXPECT_TRUE(speakers_sound(0.1F));
  EXPECT_TRUE(reaches(SoundState::kPlaying));
}

}  // namespace
}  // namespace emberscope::audio
