#include <bit>

#include "emberscope/files/music/audio_file.hpp"
#include "emberscope/files/music/track_list.hpp"
#include "emberscope/files/pictures/image_file.hpp"
#include "support/clips.hpp"
#include "support/fields.hpp"
#include "support/refusal.hpp"
#include "support/scratch.hpp"

namespace emberscope {
namespace {

/// One second of a 100 Hz tone in the last channel but one, or in the only one.
std::string wav_bytes(int rate, int channels) {
  std::string bytes;
  const auto put = [&](int value, int count) {
    for (int i = 0; i < count; ++i) bytes += static_cast<char>(value >> (8 * i));
  };
  bytes += "RIFF";
  put(36 + 2 * rate * channels, 4);
  bytes += "WAVEfmt ";
  for (const auto& [value, count] : {std::pair{16, 4},
                                     {1, 2},
                                     {channels, 2},
                                     {rate, 4},
                                     {2 * rate * channels, 4},
                                     {2 * channels, 2},
                                     {16, 2}})
    put(value, count);
  bytes += "data";
  put(2 * rate * channels, 4);
  for (int i = 0; i < rate * channels; ++i) {
    const int frame = i / channels;
    put(i % channels == std::max(channels - 2, 0)
            ? round_to_int(20'000 * sine(100 * real(frame) / real(rate)))
            : 0,
        2);
  }
  return bytes;
}

Clip decoded(const Path& path) {
  Clip clip = silence(2);
  clip.resize(AudioFile{path}.read(clip));
  return clip;
}

TEST(AudioFile, ASeekLeavesTheRestToBeRead) {
  const Scratch folder;
  AudioFile file{folder.write("tone.wav", wav_bytes(44'100, 2))};
  std::vector<StereoSample> samples(2 * std::size_t{kSampleRate});
  for (const double seconds : {0.75, 0.25, 1e12}) {
    file.seek(seconds);
    EXPECT_NEAR(static_cast<double>(file.read(samples)) / kSampleRate, std::max(1 - seconds, 0.0),
                0.01);
  }
}

TEST(AudioFile, AnyRateAndLayoutBecomesTheEngines) {
  const Scratch scratch;
  for (const auto& [rate, channels] :
       {std::pair{8000, 1}, {44'100, 2}, {96'000, 6}, {22'050, 11}, {8000, 16}}) {
    const Clip clip = decoded(scratch.write("a: b.wav", wav_bytes(rate, channels)));
    EXPECT_NEAR(real(clip.size()), kSampleRate, 10) << rate;
    float peak = 0;
    for (const StereoSample& sample : clip) peak = std::max({peak, sample.left, sample.right});
    EXPECT_GT(peak, 0.05F) << channels;
  }
}

/// The steady level that comes of a WAV file whose `speakers` hold `levels`.
StereoSample mixed_down(std::uint32_t speakers, const std::vector<float>& levels) {
  std::string bytes;
  const auto put = [&](std::initializer_list<std::size_t> words) {
    for (const std::size_t word : words) {
      for (int i = 0; i < 4; ++i) bytes += static_cast<char>(word >> (8 * i));
    }
  };
  const std::size_t frame = 4 * levels.size();
  bytes = "RIFF    WAVEfmt ";
  // The extensible header, for 32-bit floats.
  put({40, 0xFFFE + (levels.size() << 16U), kSampleRate, kSampleRate * frame, frame + (32 << 16),
       22 + (32 << 16), speakers, 3, 0x100000, 0xAA000080, 0x719B3800});
  bytes += "data";
  put({1000 * frame});
  for (std::size_t i = 0; i < 1000 * levels.size(); ++i)
    put({std::bit_cast<std::uint32_t>(levels[i % levels.size()])});
  return decoded(Scratch{}.write("surround.wav", bytes)).at(500);
}

TEST(AudioFile, SurroundIsMixedDownByItsOwnSpeakersWithTheStandardWeights) {
  const float half_power = std::sqrt(0.5F);
  const auto expect_weights = [](std::uint32_t speakers, const std::vector<StereoSample>& weights) {
    float sum = 0;
    for (const StereoSample& weight : weights) sum += weight.left;
    for (std::size_t channel = 0; channel < weights.size(); ++channel) {
      std::vector<float> levels(weights.size());
      levels[channel] = 1;
      const StereoSample mixed = mixed_down(speakers, levels);
      EXPECT_NEAR(mixed.left, weights[channel].left / sum, 1e-4) << speakers << ' ' << channel;
      EXPECT_NEAR(mixed.right, weights[channel].right / sum, 1e-4) << speakers << ' ' << channel;
    }
  };
  expect_weights(
      0x3F, {{1, 0}, {0, 1}, {half_power, half_power}, {0, 0}, {half_power, 0}, {0, half_power}});
  expect_weights(0x33, {{1, 0}, {0, 1}, {half_power, 0}, {0, half_power}});
  expect_weights(0x07, {{1, 0}, {0, 1}, {half_power, half_power}});
}

TEST(AudioFile, NoNumberOfChannelsClips) {
  for (std::size_t channels = 2; channels <= 18; ++channels) {
    const StereoSample mixed = mixed_down((1U << channels) - 1, std::vector(channels, 0.9F));
    EXPECT_NEAR(mixed.left, 0.9F, 1e-3) << channels;
    EXPECT_LT(mixed.right, 0.901F) << channels;
  }
}

TEST(AudioFile, ATruncatedFilePlaysAsFarAsItGoes) {
  const Scratch scratch;
  EXPECT_NEAR(
      real(decoded(scratch.write("cut.wav", wav_bytes(48'000, 1).substr(0, 48'045))).size()),
      24'000, 2100);
}

TEST(AudioFile, WildSamplesComeOutWithinFullScale) {
  const Scratch scratch;
  // A Sun audio file of 32-bit floats at 48 kHz in stereo. It is big-endian.
  std::string bytes = ".snd";
  const auto put = [&](std::uint32_t word) {
    for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(word >> shift);
  };
  for (const std::uint32_t word : {24, 16, 6, 48'000, 2}) put(word);
  for (const float sample : {NAN, 7.0F, -INFINITY, -0.5F})
    put(std::bit_cast<std::uint32_t>(sample));
  EXPECT_THAT(decoded(scratch.write("wild.au", bytes)),
              ElementsAre(StereoSample{0, 1}, StereoSample{0, -0.5F}));
}

TEST(AudioFile, NeverFollowsAFileToOtherFiles) {
  const Scratch scratch;
  scratch.write("secret.wav", wav_bytes(8000, 1));
  const Path list = scratch.write("song.mp3", "ffconcat version 1.0\nfile secret.wav\n");
  EXPECT_THAT(refusal([&] { decoded(list); }), HasSubstr("song.mp3: not audio"));
}

TEST(TrackList, AFolderIsWalkedInNaturalOrderOnceDespiteALoop) {
  const Scratch scratch;
  const std::array tracks{scratch.write("track 2.MP3", ""), scratch.write("track 10.ogg", ""),
                          scratch.write("z/a.flac", "")};
  scratch.write("cover.jpg", "");
  std::filesystem::create_directory_symlink(scratch / "", scratch / "z/loop");
  EXPECT_THAT(list_tracks(std::array{scratch / ""}), testing::ElementsAreArray(tracks));

  std::string deep = "deep/";
  for (int i = 0; i < 40; ++i) deep += "d/";
  scratch.write(deep + "a.mp3", "");
  EXPECT_THAT(refusal([&] { list_tracks(std::array{scratch / "deep"}); }),
              HasSubstr("deep: folders nest deeper"));
}

TEST(ImageFile, AFieldComesBackFromPgmAndFromAGreyPng) {
  const Scratch scratch;
  const Field field = noise({33, 17});
  Picture picture{field.size()};
  for (int y = 0; y < field.height(); ++y) {
    std::transform(field.row(y), field.row(y) + field.width(), &picture.pixels[y * field.width()],
                   [](int heat) { return rgb(heat, heat, heat); });
  }
  EXPECT_EQ(read_field(scratch.write("a.pgm", pgm_bytes(field))), field);
  EXPECT_EQ(read_field(scratch.write("a.png", png_bytes(picture))), field);
}

TEST(ImageFile, ADarkLogoOnWhiteBurnsAndAHugeOneIsRefused) {
  const Scratch scratch;
  const Stamp logo = read_stamp(scratch.write("a.pgm", "P5 3 1 255\n\xFF\x28\xFF"));
  EXPECT_EQ(total_heat(logo.heat), 255);
  EXPECT_THAT(refusal([&] { read_stamp(scratch.write("b.pgm", "P5 60000 60000 255\n")); }),
              HasSubstr("b.pgm: is 60000 x 60000 pixels"));
}

}  // namespace
}  // namespace emberscope
