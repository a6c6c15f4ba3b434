#include "emberscope/control/words/words.hpp"

#include "emberscope/control/keys/keys.hpp"
#include "emberscope/control/words/cues.hpp"
#include "emberscope/files/library/library_files.hpp"
#include "support/refusal.hpp"

namespace emberscope {
namespace {

std::string described(const std::optional<Request>& request) {
  return request ? describe(*request) : "nothing";
}

TEST(Words, EveryActionIsSpelledAsItIsListed) {
  for (const Entry& entry : action_words())
    EXPECT_EQ(words_for(parse_request(entry.name, {built_in_library()})), entry.name);
}

TEST(Words, ThoseOfThePlayerAndTheLibraryAreReadAsPeopleTypeThem) {
  const Lookup lookup{built_in_library()};
  const auto as = [&]<typename Type>(std::string_view words, const Type& /*kind*/) {
    const Request request = parse_request(words, lookup);
    return part_of<Type>(request) ? *part_of<Type>(request) : throw Error("another request");
  };
  EXPECT_EQ(std::get<SeekTo>(as("SEEK  1:30.5", TransportCommand{})).seconds, 90.5);
  EXPECT_EQ(as("Play Track 3", PlayTrack{}).row, 2);
  EXPECT_EQ(as("move track 4 TO 1", MoveTrack{}).to, 0);
  EXPECT_EQ(as("ban “Ring of Fire”", Rate{}).scene, "ring-of-fire");
  const RenameScene renamed = as(R"(rename scene "Ode to Joy" to Road to Nowhere)", RenameScene{});
  EXPECT_EQ(std::pair(renamed.name, renamed.title),
            (std::pair<std::string, std::string>("Ode to Joy", "Road to Nowhere")));
  const SetList list =
      as("save set Late Night shuffled: pyre,ring of fire , 'silk'", SaveSet{}).set;
  EXPECT_TRUE(list.shuffled && list.name == "Late Night");
  EXPECT_THAT(list.listed, ElementsAre("pyre", "ring-of-fire", "silk"));

  for (const auto& [words, cause] : std::initializer_list<std::pair<const char*, const char*>>{
           {"seek soon", "no time"},
           {"play track 0", "from 1"},
           {"move track 1 2", "'to' is missing"},
           {"volume 2", "0 to 1"},
           {"delete scene", "name is missing"},
           {"save set late:", "name is missing"},
           {"open a.mp3", "a file cannot be named"},
           {"star pyer", "nearest: pyre"}}) {
    EXPECT_THAT(refusal([&, typed = words] { parse_request(typed, lookup); }), HasSubstr(cause));
  }
}

TEST(Cues, ComeDueInOrderOfTimeHoweverTheyAreTyped) {
  Cues cues{
      "\xEF\xBB\xBF# the set\r\n0:01.5\tSCENE  Pyre\r\n\r\n0.5 set message.text Happy  birthday, "
      "#1 Zoë\r\n0.5 next flame.mode",
      "a.cues",
      {built_in_library()}};
  const auto due = [&](int tick) {
    std::vector<std::string> descriptions;
    while (const Request* request = cues.take_due(tick)) descriptions.push_back(describe(*request));
    return descriptions;
  };
  EXPECT_THAT(due(29), ElementsAre());
  EXPECT_THAT(due(30), ElementsAre("Set message text to Happy  birthday, #1 Zoë", "Next flame"));
  EXPECT_THAT(due(90), ElementsAre("Scene pyre"));
}

TEST(Cues, ARefusalNamesTheLine) {
  const auto refused = [](const char* text) {
    return refusal([&] { const Cues cues(text, "a.cues", {built_in_library()}); });
  };
  EXPECT_THAT(refused("1 tap\n\n1,5 tap"), HasSubstr("a.cues:3: '1,5' is no time"));
  EXPECT_THAT(refused("-1 tap"), HasSubstr("no time"));
  EXPECT_THAT(refused("1 sceen pyre"), HasSubstr("nearest: scene"));
  EXPECT_THAT(refused("1 recall 10"), HasSubstr("0 to 9"));
}

TEST(Keys, CanBeReboundAndUnboundAndOnlyNudgesRepeat) {
  const Lookup lookup{built_in_library()};
  Keys keys;
  keys.bind("shift + ctrl+f", "tap", lookup);
  keys.bind("Ctrl+Shift+F", "next scene", lookup);
  keys.bind("up", "next wave.size", lookup);
  const Chord chord{.key = "F", .ctrl = true, .shift = true};
  EXPECT_EQ(described(keys.press({chord})), "Next scene");
  EXPECT_EQ(described(keys.press({chord, true})), "nothing");
  EXPECT_EQ(described(keys.press({{"Up"}, true})), "Raise wave size");
  EXPECT_THAT(refusal([&] { keys.bind("Spase", "tap", lookup); }), HasSubstr("Space"));
  keys.bind("Up", "none", lookup);
  EXPECT_EQ(keys.list().size(), 1);
}

TEST(Cues, AsPeopleTypeThemAreTheSame) {
  const auto said = [](std::string_view line) {
    Cues cues{line, "a.cues", {built_in_library()}};
    EXPECT_EQ(cues.take_due(3749), nullptr) << line;
    const Request* request = cues.take_due(3750);
    return request ? describe(*request) : "nothing";
  };
  for (const char* line : {"62.5 scene ring of fire", "1:02.5 scene \"Ring-of-Fire\"",
                           "00:01:02,500 scene “ring of fire”", "[01:02.50]scene 'ring-of-fire'",
                           "00:01:02,500 --> 00:01:09,000 scene ring-of-fire"})
    EXPECT_EQ(said(line), "Scene ring-of-fire");
  for (const char* words : {"set flame.mode=up-fast", "set flame.mode = \"up fast\"",
                            "flame.mode=up-fast", "flame.mode = up-fast"})
    EXPECT_EQ(said(fmt::format("62.5 {}", words)), "Set flame to up-fast");
  for (const char* shown : {"\"Hello\"", "=)", "a=b"})
    EXPECT_EQ(said(fmt::format("62.5 set message.text {}", shown)),
              fmt::format("Set message text to {}", shown));
}

}  // namespace
}  // namespace emberscope
