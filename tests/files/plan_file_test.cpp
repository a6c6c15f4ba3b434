#include "emberscope/files/saved/plan_file.hpp"

#include "support/refusal.hpp"
#include "support/scratch.hpp"
#include "support/songs.hpp"

namespace emberscope {
namespace {

std::vector<KeptBlock> two_blocks() {
  return {{0, "embers", 1, 0, TransitionStyle::kBurn},
          {47.9, "random-7", 1.2F, -0.02F, TransitionStyle::kCut, true}};
}

TEST(PlanFiles, Format1OpensWholeWhereverTheTrackHasBeenMoved) {
  const Path file = plan_file_of(SOURCE_DIR "/tests/fixtures/format-1/data/emberscope/plans",
                                 "/any/where/slow burn.flac", *song_of("IIVVUUCCVVCCQQCCEE"));
  const KeptPlan plan = read_plan(file);
  ASSERT_TRUE(plan) << file;
  EXPECT_EQ(*plan, two_blocks());
}

TEST(PlanFiles, APlanComesBackAsItWasStoredAndNoneDeletesTheFile) {
  const Scratch scratch;
  const Path file = scratch / "plans/a.toml";
  std::vector<KeptBlock> blocks{{0, "pyre"}};
  while (blocks.size() < 1100) blocks.push_back({blocks.back().start + 16.5, "silk"});
  for (const std::vector<KeptBlock>& stored : {blocks, two_blocks()}) {
    store_plan(file, std::make_shared<const std::vector<KeptBlock>>(stored));
    EXPECT_EQ(*read_plan(file), stored);
  }
  store_plan(file, nullptr);
  EXPECT_FALSE(read_plan(file));
}

TEST(PlanFiles, AsTypedTheyReadTheSameOrAreRefusedByLine) {
  EXPECT_EQ(*parse_plan("[Block.b]\r\nStart = 47.9\r\nSCENE = 'random 7'\r\nsize = 1.2\r\nhue = "
                        "-0.02\r\n\r\nstyle = 'Cut'\r\nlocked = true\r\n[Block.z]\r\nscene = "
                        "'embers'\r\nstyle = 'burn'",
                        "a.toml"),
            two_blocks());
  for (const char* text : {"[block.1]\nsize = 9", "[block.1]\nstart = -1", "\nscene = 'pyre'",
                           "[block.1]\nsene = 'pyre'"})
    EXPECT_THAT(refusal([&] { parse_plan(text, "a.toml"); }), HasSubstr("a.toml:2")) << text;
  EXPECT_THAT(refusal([] { parse_plan("format = 1", "a.toml"); }), HasSubstr("no blocks"));
}

TEST(PlanFiles, OneOfANewerFormatIsNeitherReplacedNorDeleted) {
  const Scratch scratch;
  const Path file = scratch.write("a.toml", "format = 2\n");
  for (const KeptPlan& plan :
       {KeptPlan{}, std::make_shared<const std::vector<KeptBlock>>(two_blocks())})
    EXPECT_THAT(refusal([&] { store_plan(file, plan); }), HasSubstr("format"));
  EXPECT_EQ(read_file(file, kMebibyte), "format = 2\n");
}

}  // namespace
}  // namespace emberscope
