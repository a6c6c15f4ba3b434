#include <sys/inotify.h>
#include <unistd.h>

#include "emberscope/files/lyrics/lyrics_file.hpp"
#include "emberscope/files/music/audio_file.hpp"
#include "emberscope/files/music/loudness.hpp"
#include "emberscope/files/music/track_list.hpp"
#include "support/clips.hpp"
#include "support/ffmpeg.hpp"
#include "support/refusal.hpp"
#include "support/scratch.hpp"

namespace emberscope {
namespace {

Clip all_of(AudioFile& file) {
  Clip clip = silence(31);
  clip.resize(file.read(clip));
  return clip;
}

Clip all_of(const Path& path) {
  AudioFile file{path};
  return all_of(file);
}

std::vector<std::string> titles_in(const Path& path) {
  std::vector<std::string> titles;
  for (const Path& track : list_tracks({&path, 1})) titles.push_back(read_tags(track).title);
  return titles;
}

TEST(Albums, EachFormatEndsWithItsMusicAndNotWithItsPadding) {
  const Scratch scratch;
  for (const std::string name : {"a.m4a", "a.mp3", "a.opus"}) {
    for (const int rate : {44'100, 48'000}) {
      const Path file = made_by_ffmpeg(scratch / name, fmt::format("sine=440:d=1.01:r={}", rate));
      EXPECT_NEAR(real(all_of(file).size()), 1.01 * kSampleRate, 3) << name << rate;
    }
  }
}

TEST(Albums, AnMp3WithNoHeaderHasItsTrueLengthAndCanBeSoughtToItsEnd) {
  const Scratch scratch;
  AudioFile file{made_by_ffmpeg(scratch / "a.mp3",
                                "aevalsrc='if(lt(t,2),random(0),0.3*sin(2000*t))':d=12",
                                "-q:a 2 -write_xing 0")};
  EXPECT_NEAR(file.tags().seconds, 12, 0.1);
  file.seek(11);
  EXPECT_NEAR(real(all_of(file).size()) / kSampleRate, 1, 0.1);
}

TEST(Albums, AChainedOggHasTheTitleOfEachLink) {
  const Scratch scratch;
  const auto link = [&](const std::string& title, const std::string& type) {
    return read_file(
        made_by_ffmpeg(scratch / (title + type), "sine=d=1", "-metadata title=" + title),
        kMebibyte);
  };
  AudioFile file{scratch.write("radio.ogg", link("One", ".ogg") + link("Two", ".ogg") +
                                                link("Three", ".opus") + link("Four", ".opus"))};
  std::vector<std::string> titles{file.title()};
  for (Clip block = silence(0.1); file.read(block) > 0;) {
    if (file.title() != titles.back()) titles.push_back(file.title());
  }
  EXPECT_THAT(titles, ElementsAre("One", "Two", "Three", "Four"));
}

TEST(Albums, ACueSheetsTracksMakeUpItsFileExactlyAndTakeItsPlaceInAFolder) {
  const Scratch scratch;
  const Path mix = made_by_ffmpeg(scratch / "album/mix.flac", "anoisesrc=d=3:r=48000");
  scratch.write("album/mix.lrc", "[00:00.50]early\n[00:02.00]late");
  const Path sheet = scratch.write("album/Mix.CUE",
                                   "FILE \"mix.wav\" WAVE\nTRACK 01 AUDIO\nTITLE \"AC/DC\"\nINDEX "
                                   "01 00:00:00\nTRACK 02 AUDIO\nINDEX 01 00:01:30\n");
  EXPECT_THAT(titles_in(scratch / "album"), ElementsAre("AC/DC", "mix 2"));
  const std::vector<Path> tracks = list_tracks({&sheet, 1});
  EXPECT_TRUE(all_of(tracks.at(0)) + all_of(tracks.at(1)) == all_of(mix));
  EXPECT_NEAR(read_tags(tracks[1]).seconds, 1.6, 1e-6);
  EXPECT_NEAR(read_lyrics(tracks[1]).at(0).start, 0.6, 1e-6);
}

TEST(Albums, NamesWithNoNumbersPlayByTheirTagsDiscsAndTracks) {
  const Scratch scratch;
  made_by_ffmpeg(scratch / "a/Zebra.mp3", "sine=d=0.1", "-metadata track=9/12");
  made_by_ffmpeg(scratch / "a/Song 2.m4a", "sine=d=0.1", "-metadata track=10");
  made_by_ffmpeg(scratch / "a/Apple.flac", "sine=d=0.1", "-metadata track=1 -metadata disc=2");
  scratch.write("a/Scans/notes.txt", "");
  EXPECT_THAT(titles_in(scratch / "a"), ElementsAre("Zebra", "Song 2", "Apple"));
  made_by_ffmpeg(scratch / "a/Other.flac", "sine=d=0.1", "-metadata track=1 -metadata album=B");
  EXPECT_THAT(titles_in(scratch / "a"), ElementsAre("Apple", "Other", "Song 2", "Zebra"));
}

TEST(Albums, TheFrontCoverComesFirstThenOneBesideTheTrackAndThenTheBack) {
  const Scratch scratch;
  const auto square = [&](const std::string& name, int side) {
    made_by_ffmpeg(scratch / name, fmt::format("color=s={0}x{0}", side), "-frames:v 1");
  };
  square("b.png", 10);
  const auto embed = [&](const std::string& name, bool with_front) {
    std::vector<std::string> arguments{"ffmpeg",
                                       "-v",
                                       "error",
                                       "-f",
                                       "lavfi",
                                       "-i",
                                       "sine=d=0.1",
                                       "-i",
                                       (scratch / "b.png").string(),
                                       "-i",
                                       (scratch / "f.png").string(),
                                       "-map",
                                       "0",
                                       "-map",
                                       "1",
                                       "-c:v",
                                       "copy",
                                       "-disposition:v",
                                       "attached_pic",
                                       "-metadata:s:v:0",
                                       "comment=Cover (back)"};
    if (with_front)
      arguments.insert(arguments.end(), {"-map", "2", "-metadata:s:v:1", "comment=Cover (front)"});
    arguments.push_back((scratch / name).string());
    platform::ChildProcess{arguments}.finish();
  };
  square("f.png", 20);
  const auto side_of = [&](const std::string& name) {
    return read_tags(scratch / name).cover->size().width;
  };
  embed("both.mp3", true);
  embed("both.flac", true);
  embed("back.flac", false);
  EXPECT_EQ(side_of("back.flac"), 10);
  square("Folder.JPG", 30);
  EXPECT_EQ(side_of("back.flac"), 30);
  EXPECT_EQ(side_of("both.mp3"), 20);
  EXPECT_EQ(side_of("both.flac"), 20);
}

TEST(Albums, LoudnessComesFromTagsOrIsMeasured) {
  const Scratch scratch;
  for (const std::string name : {"a.mp3", "a.flac", "a.mka"}) {
    const Path file =
        made_by_ffmpeg(scratch / name, "sine=d=0.1", "-metadata replaygain_track_gain=+6.50dB");
    EXPECT_EQ(read_tags(file).loudness.value_or(Loudness{}).lufs, -24.5F) << name;
  }
  // EBU Tech 3341: a stereo tone of 1 kHz has the loudness of its level.
  for (const int seconds : {2, 30}) {
    const Path file = made_by_ffmpeg(
        scratch / "a.wav", fmt::format("aevalsrc=0.1*sin(2000*PI*t):c=stereo:d={}", seconds));
    EXPECT_NEAR(measure_loudness(file).value_or(Loudness{}).lufs, -20, 0.1);
  }
  EXPECT_FALSE(measure_loudness(made_by_ffmpeg(scratch / "a.wav", "anullsrc=d=1")));
}

TEST(Albums, LyricsComeFromBesideTheTrackOrElseFromItsTags) {
  const Scratch scratch;
  for (const std::string type : {".mp3", ".flac", ".m4a", ".opus"}) {
    const Path file =
        made_by_ffmpeg(scratch / ("a" + type), "sine=d=0.1", "-metadata lyrics=[00:01.50]tagged");
    EXPECT_EQ(read_lyrics(file).at(0).text, "tagged") << type;
  }
  scratch.write("A.LRC", "no times");
  EXPECT_EQ(read_lyrics(scratch / "a.mp3").at(0).text, "tagged");
  scratch.write("a.srt", "1\n00:00:01,000 --> 00:00:02,000\nbeside\n");
  EXPECT_EQ(read_lyrics(scratch / "a.mp3").at(0).text, "beside");
}

TEST(Albums, NoFileIsOpenedForWriting) {
  const Scratch scratch;
  const Path file = made_by_ffmpeg(scratch / "a.flac", "sine=d=0.1");
  const platform::Descriptor watch{inotify_init1(IN_NONBLOCK)};
  ASSERT_GE(inotify_add_watch(watch.get(), file.c_str(), IN_CLOSE_WRITE), 0);
  read_tags(file);
  read_lyrics(file);
  std::array<char, 256> events{};
  EXPECT_LT(read(watch.get(), events.data(), events.size()), 0);
}

}  // namespace
}  // namespace emberscope
