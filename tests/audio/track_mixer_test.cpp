#include "audio/track_mixer.hpp"

#include <gtest/gtest.h>

#include "support/clips.hpp"

namespace emberscope::audio {
namespace {

struct MixedTrack {
  Clip sound;
  std::optional<Loudness> loudness;
  AlbumPlace place;
};

Clip mixed(const std::vector<MixedTrack>& tracks, Mixing mixing) {
  constexpr std::size_t kBlock = 1024;
  TrackMixer mixer;
  Clip all;
  const auto keep = [&](std::span<const TrackSample> ready) {
    for (const TrackSample& sample : ready) all.push_back(sample.sound);
    return !ready.empty();
  };
  for (const MixedTrack& track : tracks) {
    const std::span sound{track.sound};
    mixer.begin_track({.length = real(sound.size()) / kSampleRate,
                       .loudness = [&] { return track.loudness; },
                       .place = track.place},
                      sound.first(kBlock), mixing);
    for (std::size_t at = 0; at < sound.size(); at += kBlock)
      keep(mixer.add(sound.subspan(at, std::min(kBlock, sound.size() - at)), 1, mixing));
  }
  while (keep(mixer.drain())) {
  }
  return all;
}

float peak_at(const Clip& clip, double seconds) {
  const auto part =
      std::span{clip}.subspan(static_cast<std::size_t>(seconds * kSampleRate), kSampleRate / 50);
  return std::ranges::max(part, {}, &StereoSample::left).left;
}

TEST(TrackMixer, TracksAreEqualFromTheirFirstMomentUnlessThatIsOff) {
  const std::vector<MixedTrack> tracks{{tone(1000, 1, 0.4), {{-8}}}, {tone(500, 1, 0.1), {{-20}}}};
  const Clip levelled = mixed(tracks, {.levels = true});
  EXPECT_NEAR(peak_at(levelled, 0), 0.2, 0.005);
  EXPECT_NEAR(peak_at(levelled, 1), 0.2, 0.005);
  EXPECT_TRUE(mixed(tracks, {}) == tracks[0].sound + tracks[1].sound);
}

TEST(TrackMixer, APeakThatNoTagToldOfIsTurnedDownAndNotCut) {
  const Clip levelled =
      mixed({{tone(100, 0.5, 0.05) + tone(100, 0.5, 0.8), {{-26}}}}, {.levels = true});
  EXPECT_NEAR(peak_at(levelled, 0.1), 0.2, 0.005);
  const Clip whole = tone(100, 0.5, 1);
  for (std::size_t i = kSampleRate / 10; i < whole.size(); ++i)
    ASSERT_NEAR(levelled[kSampleRate / 2 + i].left, whole[i].left, 0.01) << i;
}

TEST(TrackMixer, ACrossfadeOverlapsTwoTracksByItsLengthOrHalfOfAShortOne) {
  const Clip faded = mixed({{tone(500, 2, 0.5)}, {silence(3)}}, {.crossfade = 1});
  EXPECT_EQ(faded.size(), 4 * kSampleRate);
  EXPECT_NEAR(peak_at(faded, 0.97), 0.5, 0.01);
  EXPECT_NEAR(peak_at(faded, 1.5), 0.5 * std::sqrt(0.5), 0.01);
  EXPECT_EQ(peak_at(faded, 2), 0);
  EXPECT_EQ(mixed({{tone(500, 2, 0.5)}, {tone(1500, 1, 0.5)}}, {.crossfade = 1}).size(),
            2.5 * kSampleRate);
}

TEST(TrackMixer, AGaplessJoinIsLeftAloneWhetherTagsOrTheSoundTellOfIt) {
  for (const Clip& whole : {tone(440, 2, 0.5), hiss(2, 0.3)}) {
    const auto middle = whole.begin() + 47'111;
    EXPECT_TRUE(mixed({{{whole.begin(), middle}}, {{middle, whole.end()}}}, {.crossfade = 1}) ==
                whole);
  }
  const std::vector<MixedTrack> album{{tone(500, 1, 0.2), {{-14}}, {"A", 1, 1}},
                                      {tone(1500, 1, 0.2), {{-20}}, {"A", 1, 2}}};
  const Clip joined = mixed(album, {true, 0.5F});
  EXPECT_EQ(joined.size(), 2 * kSampleRate);
  EXPECT_NEAR(peak_at(joined, 1), 0.2, 0.01) << "with no step in the gain";
}

}  // namespace
}  // namespace emberscope::audio
