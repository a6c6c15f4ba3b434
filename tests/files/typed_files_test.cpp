// Files as people type them.

#include "emberscope/files/library/library_files.hpp"
#include "emberscope/files/library/scene_file.hpp"
#include "emberscope/platform/standard_folders.hpp"
#include "files/video/ffmpeg_arguments.hpp"
#include "support/refusal.hpp"

namespace emberscope {
namespace {

Scene typed_scene(std::string_view text) {
  return parse_scene(text, "a.toml", {built_in_library()});
}

TEST(TypedToml, AMistakeGetsAMessageThatSaysHowToMendIt) {
  for (const auto& [line, hint] : std::initializer_list<std::pair<const char*, const char*>>{
           {"flame.mode = up", R"(put text in quotes: flame.mode = "up")"},
           {"flame.mode = fade # soft", R"(flame.mode = "fade")"},
           {"warp.dx = 0.5 * x", R"(warp.dx = "0.5 * x")"},
           {"flame.mode = “up”", "curly quotes"},
           {"flame.mode = \"up", "closing quote"},
           {"flame.steer = True", "flame.steer = true"},
           {"wave.size = 0,5", "wave.size = 0.5"},
           {"wave.size = .5", "wave.size = 0.5"},
           {"wave.size: 2", "then ="},
           {"wave.size =", "missing"},
           {"[wave", "lacks its ]"},
           {"// note", "starts with #"},
           {R"(palette.name = "C:\Users\me.gpl")", "single quotes"},
           {"description = 'Caf\xE9'", "UTF-8"}}) {
    EXPECT_THAT(refusal([line = line] { typed_scene(fmt::format("energy = 1\n{}\n", line)); }),
                AllOf(HasSubstr("a.toml:2: "), HasSubstr(hint)));
  }
}

TEST(TypedToml, AnyLineEndingGivesTheSameScene) {
  for (const char* end : {"\r", "\r\n", "\n\r"}) {
    EXPECT_TRUE(typed_scene(fmt::format("# a{0}[wave]{0}size = 2{0}\x1A", end)) ==
                typed_scene("wave.size = 2"));
  }
}

TEST(TypedPath, ATildeIsHomeOnlyAsTheFirstFolder) {
  EXPECT_EQ(typed_path("~//a/b.gpl"), platform::standard_folders().home / "a/b.gpl");
  for (const char* other : {"", "~a/b", "a/~/b"}) EXPECT_EQ(typed_path(other), other);
}

TEST(TypedPath, KeepsEveryScript) {
  const std::string name = "Zoë Пісня 歌 🔥.flac";
  EXPECT_EQ((Path{"a"} / name).filename().string(), name);
}

TEST(Encoders, TheBestThatIsThereIsUsedOrTheOneNeededIsNamed) {
  const auto arguments = [](VideoType type, const char* encoders) {
    return ffmpeg_arguments("a", {type, {64, 64}}, encoders);
  };
  EXPECT_THAT(arguments(VideoType::kMp4, " V mpeg4 x\n V libx264 x"), testing::Contains("libx264"));
  EXPECT_THAT(arguments(VideoType::kMp4, " V libx264rgb x\n V libopenh264 x\n V mpeg4 x"),
              testing::Contains("libopenh264"));
  EXPECT_THAT(arguments(VideoType::kMp4, " V mpeg4 x"), testing::Contains("mpeg4"));
  EXPECT_THAT(refusal([&] { arguments(VideoType::kWebm, " V mpeg4 x\n A libopus x"); }),
              HasSubstr("has libvpx-vp9"));
}

}  // namespace
}  // namespace emberscope
