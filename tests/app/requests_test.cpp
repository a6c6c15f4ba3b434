#include "app/headless_show.hpp"
#include "emberscope/control/words/words.hpp"

namespace emberscope {
namespace {

using Routing = Home;

TEST_F(Routing, RequestsOfMixedOriginsAndKindsRunInTheirOrder) {
  constexpr std::array kOrigins{Origin::kPanels, Origin::kController, Origin::kNetwork,
                                Origin::kScript};
  HeadlessShow show{folders, {.music = tracks({"a", "b", "c"})}};
  Random random{1, Stream::kTest};
  for (int round = 0; round < 40; ++round) {
    const std::string number = std::to_string(round);
    for (const std::string& words :
         {"set audio.delay " + number, "set caption.text " + number,
          fmt::format("play track {}", 1 + round % 3), "seek " + number}) {
      show.application.take(parse_request(words, {built_in_library()}), random.pick(kOrigins));
    }
    EXPECT_EQ(show.setting("audio.delay"), number);
    EXPECT_EQ(show.setting("caption.text"), number);
    EXPECT_EQ(std::pair(show.player().title[0], show.player().seconds),
              std::pair(char('a' + round % 3), 1.0 * round));
  }
  show.press("F3");
  EXPECT_EQ(show.application.engine().settings().caption.text.lettering->name(), "39");
}

TEST_F(Routing, WordsThatAreOvertakenWhileTheyAreDrawnNeverShow) {
  HeadlessShow show{folders};
  show.application.take(set(kSetting.message.text, {"first"}), Origin::kPanels);
  show.ask("set message.image " + picture("second.png").string());
  EXPECT_THAT(show.application.engine().pipeline().report().words->name, HasSubstr("second.png"));
  show.ask("set message.text third");
  EXPECT_EQ(show.application.engine().pipeline().report().words->name, "third");
}

TEST_F(Routing, ACueWaitsForTheFilesOfThoseBeforeIt) {
  tracks({"a", "b"});
  const Path cues = scratch.write("show.cues",
                                  "0 open music\n0 play track 2\n0 seek 1:30\n0 pause\n"
                                  "0 save scene One\n0 rename scene One to Two\n0 quit\n");
  HeadlessShow show{folders, {.cues = cues.string()}};
  ASSERT_TRUE(show.soon([&] { return show.application.is_done(); }));
  EXPECT_EQ(std::tuple(show.player().title, show.player().seconds, show.player().playing),
            std::tuple("b", 90, false));
  EXPECT_EQ(user_library_files(folders), std::vector{folders.scenes() / "Two.toml"});
}

TEST_F(Routing, ARefusalNamesItsCauseAndChangesNothing) {
  HeadlessShow show{folders, {.music = tracks({"a"})}};
  EXPECT_EQ(std::get<Refusal>(show.ask("move track 1 to 7")).cause, "the queue has no track 7");
  EXPECT_THAT(show.notices(), HasSubstr("no track 7"));
  EXPECT_THAT(std::get<Refusal>(show.ask("delete scene silky")).cause, HasSubstr("nearest: silk"));
  EXPECT_EQ(show.application.snapshot().history.undo, "");
}

TEST_F(Routing, NothingFromTheNetworkTurnsTheFlashLimiterOff) {
  HeadlessShow show{folders};
  show.ask("set flash.limit false");
  show.ask("set flash.limit true");
  for (const char* words :
       {"set flash.limit false", "toggle flash.limit", "previous flash.limit", "undo"})
    EXPECT_TRUE(std::holds_alternative<Refusal>(show.ask(words, Origin::kNetwork))) << words;
  show.press("Ctrl+Z");
  show.press("Ctrl+Z");
  EXPECT_TRUE(std::holds_alternative<Refusal>(show.ask("redo", Origin::kNetwork)));
  EXPECT_EQ(show.setting("flash.limit"), "true");

  show.ask("set flash.limit false");
  show.ask("set flash.limit true", Origin::kNetwork);
  EXPECT_EQ(show.setting("flash.limit"), "true");
}

TEST_F(Routing, WhileTheFlashLimiterIsOffTheBarSaysSoAndTheNextLaunchToo) {
  HeadlessShow{folders}.ask("set flash.limit false");
  HeadlessShow show{folders};
  EXPECT_THAT(show.notices(), HasSubstr("The flash limiter is still off"));
  show.click("The flash limiter is off/Turn it on");
  EXPECT_EQ(show.setting("flash.limit"), "true");
  EXPECT_FALSE(show.screen->find("The flash limiter is off"));
}

TEST_F(Routing, AnOutputIsGivenEveryTickAndFinishedOnce) {
  struct Counter : Output {
    void take_tick(const FinishedTick& tick) override { samples += tick.sound.size(); }
    Problems finish() override {
      ++finished;
      return {};
    }

    std::size_t samples = 0;
    int finished = 0;
  };
  const auto counter = std::make_shared<Counter>();
  {
    HeadlessShow show{folders, {.outputs = {counter}}};
    show.screen->hidden = true;
    show.run(0.5F);
    EXPECT_EQ(counter->samples, show.application.engine().ticks() * kSamplesPerTick);
  }
  EXPECT_EQ(counter->finished, 1);
}

}  // namespace
}  // namespace emberscope
