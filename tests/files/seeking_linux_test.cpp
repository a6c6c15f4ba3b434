#include <gtest/gtest.h>

#include "emberscope/files/music/audio_file.hpp"
#include "support/clips.hpp"
#include "support/ffmpeg.hpp"
#include "support/scratch.hpp"

namespace emberscope {
namespace {

// A song's beats are known by their times, so the sound must be where the player says that it is.
TEST(Seeking, LandsWithinAMillisecondOrTwoInEachUsualFormat) {
  const Scratch scratch;
  for (const std::string name : {"a.wav", "a.flac", "a.mp3", "a.ogg", "a.opus", "a.m4a"}) {
    SCOPED_TRACE(name);
    AudioFile file{made_by_ffmpeg(
        scratch / name, "aevalsrc='0.8*cos(2*PI*1000*t)*between(mod(t,1),0.5,0.6)':d=6:s=44100")};
    for (const double seconds : {3.137, 0.1, 4.49, 1.012}) {
      file.seek(seconds);
      Clip sound = silence(0.6);
      file.read(sound);
      const auto burst = std::ranges::find_if(
          sound, [](StereoSample sample) { return std::abs(sample.left) > 0.25F; });
      EXPECT_NEAR(static_cast<double>(burst - sound.begin()) / kSampleRate,
                  0.5 - std::fmod(seconds, 1), 0.002)
          << seconds;
    }
  }
}

}  // namespace
}  // namespace emberscope
