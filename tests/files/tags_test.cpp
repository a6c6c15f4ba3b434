#include "emberscope/files/music/tags.hpp"

#include "emberscope/files/lyrics/lyrics_file.hpp"
#include "emberscope/files/music/audio_file.hpp"
#include "emberscope/files/pictures/image_file.hpp"
#include "support/artworks.hpp"
#include "support/refusal.hpp"
#include "support/scratch.hpp"

namespace emberscope {
namespace {

/// 100 silent frames at 128 kbit/s, which last 2.6 seconds.
std::string silent_mp3() {
  std::string frames;
  for (int i = 0; i < 100; ++i) frames += "\xFF\xFB\x90" + std::string(414, '\0');
  return frames;
}

std::string id3v1(std::string title, std::string artist) {
  title.resize(30);
  artist.resize(95);
  return "TAG" + title + artist;
}

std::string id3v2(const std::string& name, const std::string& body) {
  using namespace std::string_literals;
  // Four bytes of seven bits.
  const auto size_of = [](const std::string& bytes) {
    return "\0\0"s + static_cast<char>(bytes.size() / 128) + static_cast<char>(bytes.size() % 128);
  };
  const std::string frame = name + size_of(body) + "\0\0"s + body;
  return "ID3\4\0\0"s + size_of(frame) + frame;
}

std::string id3v2_cover(const std::string& png) {
  return id3v2("APIC", std::string{"\0image/png\0\3\0", 13} + png);
}

TEST(Tags, SynchronisedLyricsGiveLinesOfTimedWords) {
  using namespace std::string_literals;
  const Scratch scratch;
  const std::string body = "\0eng\2\1\0Here\0\0\0\3\350 now\0\0\0\7\320\nThen\0\0\0\13\270"s;
  const Lyrics lyrics = read_lyrics(scratch.write("a.mp3", id3v2("SYLT", body) + silent_mp3()));
  EXPECT_TRUE(lyrics == (Lyrics{{1, 3, "Here now", {{1, 4}, {2, 8}}}, {3, 10, "Then"}}));
}

TEST(Tags, AnOldTitleKeepsItsAccents) {
  const Scratch scratch;
  const Path path = scratch.write("old.mp3", silent_mp3() + id3v1("Ma\361ana", "Bj\366rk"));
  EXPECT_EQ(AudioFile{path}.title(), "Björk – Mañana");
  EXPECT_NEAR(read_tags(path).seconds, 2.6, 0.05);
  EXPECT_EQ(read_tags(path).cover, nullptr);
}

TEST(Tags, ACoverIsAPictureUnlessItIsSkippedOrDamaged) {
  const Scratch scratch;
  const std::string png = png_bytes(plain_picture({6, 4}, rgb(9, 99, 199)));
  const Path path = scratch.write("a.mp3", id3v2_cover(png) + silent_mp3());
  const ArtworkRef cover = read_tags(path).cover;
  ASSERT_NE(cover, nullptr);
  EXPECT_EQ(cover->size(), (Size{6, 4}));
  EXPECT_THAT(cover->at_size({1, 1}).pixels, ElementsAre(rgb(9, 99, 199)));
  EXPECT_EQ(read_tags(path, Cover::kSkipped).cover, nullptr);
  EXPECT_EQ(read_tags(scratch.write("b.mp3", id3v2_cover("junk") + silent_mp3())).cover, nullptr);
}

TEST(Tags, WhatIsNotMusicIsRefused) {
  const Scratch scratch;
  EXPECT_THAT(refusal([&] { read_tags(scratch.write("a.txt", "words")); }),
              HasSubstr("a.txt: not audio"));
}

}  // namespace
}  // namespace emberscope
