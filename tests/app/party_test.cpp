#include "app/headless_show.hpp"
#include "app/lyric_sheet.hpp"

namespace emberscope {
namespace {

class Hosting : public Home {
 protected:
  static bool soon_shows(HeadlessShow& show, std::size_t overlays) {
    return show.soon(
        [&] { return show.application.engine().pipeline().overlays().shown().size() == overlays; });
  }

  /// Of the show's own values, the four that a mood can have.
  static std::string mood_of(HeadlessShow& show) {
    return fmt::format("{} {} {} {}", show.setting("master.calm"),
                       show.setting("master.brightness"), show.setting("director.wildness"),
                       show.setting("director.dark"));
  }
};

TEST(LyricSheets, EachLineAndWordShowsAtItsTimeAfterAnySeekDelayOrNudge) {
  Lyrics lines;
  for (const std::string text : {"a b", "c d", "e f"}) {
    const double start = 10 * static_cast<double>(lines.size() + 1);
    lines.push_back({start, start + 6, text, {{start, 1}, {start + 3, 3}}});
  }
  LyricSheet sheet{std::make_shared<const Lyrics>(lines)};
  Random random{1, Stream::kTest};
  for (int seek = 0; seek < 200; ++seek) {
    const ShowSettings settings{.audio_delay = random.below(500),
                                .lyrics{.mode{1}, .delay = random.between(-2, 2)}};
    const int second = random.below(40);
    const double seconds = second + 0.5 + settings.audio_delay / 1000.0 + settings.lyrics.delay;
    while (const auto key = sheet.undrawn(seconds, settings))
      sheet.keep(*key, std::make_shared<Artwork>(fmt::format("{} {}", key->line, key->sung),
                                                 Picture{{1, 1}}));
    const ShowLyrics shown = sheet.at(seconds, settings);
    const bool is_sung = second >= 10 && second % 10 < 6;
    EXPECT_EQ(shown.sung ? shown.sung->name() : "",
              is_sung ? fmt::format("{} {}", second / 10 - 1, second % 10 / 3 + 1) : "");
    EXPECT_EQ(shown.next ? shown.next->name() : "",
              second >= 5 && second < 30 ? fmt::format("{} 0", second / 10) : "")
        << second;
  }
}

TEST_F(Hosting, LyricsHaveASwitchOnTheBarAndABadFileIsToldOfWhileItsTrackPlays) {
  scratch.write("music/sung.lrc", "[01:00]Here\n[01:20]");
  scratch.write("music/bad.lrc", "[0:x]");
  HeadlessShow show{folders, {.sets = {"message.titles=false"}, .music = tracks({"sung", "bad"})}};
  ASSERT_TRUE(show.soon([&] { return show.screen->find("Lyrics").has_value(); }));
  show.ask("seek 61");
  EXPECT_TRUE(soon_shows(show, 1));
  show.ask("pause");
  show.click("Lyrics");
  EXPECT_TRUE(soon_shows(show, 0));
  show.ask("set lyrics.delay 1");
  show.ask("next track");
  EXPECT_TRUE(show.soon([&] { return show.notices().find("bad.lrc:1") != std::string::npos; }));
  EXPECT_EQ(show.setting("lyrics.delay"), "0");
  EXPECT_TRUE(show.player().playing);
  EXPECT_FALSE(show.screen->find("Lyrics"));
}

TEST_F(Hosting, AnotherPlayersLyricsKeepTimeBetweenItsStatuses) {
  HeadlessShow show{folders, {.sets = {"message.titles=false", "audio.source=system"}}};
  PlayerStatus status{
      .program = "mpv", .title = "a", .seconds = 9, .lyrics = "[00:10]Here\n[00:12]"};
  show.other_player->status.set(status);
  ASSERT_TRUE(show.soon([&] { return show.application.snapshot().music.has_lyrics; }));
  show.run(2);
  EXPECT_FALSE(show.application.engine().announcing());
  status.playing = true;
  show.other_player->status.set(status);
  EXPECT_TRUE(soon_shows(show, 1));
}

TEST_F(Hosting, ADroppedFolderOfPhotosShowsAndIsKeptButOneWithMusicPlays) {
  const Path photo = picture("party/a.png");
  scratch.write("party/a.mp4", "");
  {
    HeadlessShow show{folders};
    EXPECT_TRUE(std::holds_alternative<Done>(
        show.application.take(OpenFiles{{photo.parent_path()}}, Origin::kPanels)));
    EXPECT_TRUE(soon_shows(show, 1));
    EXPECT_EQ(show.queue(), "");
  }
  HeadlessShow show{folders, {.sets = {"message.titles=false"}}};
  EXPECT_TRUE(soon_shows(show, 1));
  const Path cover = picture("music/cover.png");
  track("song", silence(1));
  show.application.take(OpenFiles{{cover.parent_path()}}, Origin::kPanels);
  EXPECT_TRUE(show.soon([&] { return show.queue() == "song"; }));
  EXPECT_EQ(show.setting("photos.folder"), photo.parent_path().string());
}

TEST_F(Hosting, ADroppedFolderThatIsPastALimitIsRefusedAndNotTakenForPhotos) {
  const Path cover = picture("music/cover.png");
  Path deep = cover.parent_path();
  for (int level = 0; level < 40; ++level) make_folder(deep /= "a");
  HeadlessShow show{folders};
  show.application.take(OpenFiles{{cover.parent_path()}}, Origin::kPanels);
  EXPECT_TRUE(show.soon([&] { return show.notices().find("limit") != std::string::npos; }));
  EXPECT_EQ(show.setting("photos.folder"), "none");
}

TEST_F(Hosting, MessagesThatTakeTurnsAreKeptWithTheirStyle) {
  {
    HeadlessShow show{folders, {.sets = {"window.panels=true"}}};
    show.click("Words");
    for (const std::string words : {"Cake | 9", "Taxis at 2"}) {
      show.type("Words that show, and burn away", words);
      show.click("Keep showing");
    }
    show.ask("set message.style neon");
  }
  HeadlessShow show{folders};
  ASSERT_TRUE(soon_shows(show, 1));
  const std::vector<Words>& list = show.application.engine().settings().message.list.messages;
  EXPECT_TRUE(list == (std::vector<Words>{{"Cake | 9"}, {"Taxis at 2"}}));
}

TEST_F(Hosting, AMoodIsOneClickAndLeavingItGivesTheHostsValuesBackAlsoInTheNextRun) {
  {
    HeadlessShow show{folders};
    show.ask("set master.brightness 0.9");
    show.ask("set director.wildness 0.3");
    show.click("Dance floor");
    EXPECT_EQ(mood_of(show), "false 0.9 0.8 false");
    show.click("Dinner");
    show.ask("set master.brightness 0.4");
    EXPECT_EQ(mood_of(show), "true 0.4 0.3 false");
  }
  HeadlessShow show{folders};
  EXPECT_EQ(mood_of(show), "true 0.7 0.3 false");
  show.open_menu();
  show.click("Calm/Dinner");
  EXPECT_EQ(mood_of(show), "false 0.9 0.3 false");
  show.press("Ctrl+Z");
  EXPECT_EQ(mood_of(show), "true 0.7 0.3 false");
}

TEST_F(Hosting, SteppingThroughSetListsShowsOnlyTheOneThatIsStoppedOn) {
  HeadlessShow show{folders, {.scene = ""}};
  const std::string opening = show.scene().name;
  for (int press = 0; press < 10 && show.notices().find("only-fire") == std::string::npos;
       ++press) {
    show.press("N");
    show.run(0.7F);
    EXPECT_EQ(mood_of(show) + show.scene().name, "false 1 0.5 false" + opening);
  }
  show.run(1);
  EXPECT_EQ(show.setting("director.set"), "only-fire");
}

TEST_F(Hosting, AMoodIsMadeWithTheMouseAndFormat1Opens) {
  HeadlessShow show{folders, {.sets = {"window.panels=true"}}};
  show.ask("set director.set " SOURCE_DIR "/tests/fixtures/format-1/small-hours.toml");
  EXPECT_EQ(mood_of(show), "true 0.35 0.1 true");
  show.click("Set list/Edit");
  show.click("Calm/Unchanged");
  show.click("Save");
  ASSERT_TRUE(
      show.soon([&] { return show.application.engine().library().set("small-hours") != nullptr; }));
  EXPECT_EQ(show.application.engine().library().set("small-hours")->mood,
            (Mood{{}, 0.35F, 0.1F, true}));
  EXPECT_EQ(mood_of(show), "false 0.35 0.1 true");

  show.click("new mood");
  show.type("A name for the set list", "Cake");
  show.click("Wild/pyre");
  show.click("Save");
  EXPECT_TRUE(show.soon([&] {
    return show.screen->find("Dance floor/Cake") || show.screen->find("Cake/Dance floor");
  }));
}

}  // namespace
}  // namespace emberscope
