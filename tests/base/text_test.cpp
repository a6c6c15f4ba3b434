#include "emberscope/base/text.hpp"

#include "support/refusal.hpp"

namespace emberscope {
namespace {

TEST(Text, LinesKeepTheirNumbersWhateverEndsThem) {
  std::vector<std::string> seen;
  for_each_line("\xEF\xBB\xBF one \r\n\r\ntwo\rthree\n\x1Ajunk",
                [&](int number, std::string_view line) {
                  seen.push_back(fmt::format("{}{}", number, line));
                });
  EXPECT_THAT(seen, ElementsAre("1one", "3two", "4three"));
}

TEST(Text, OnlyWholeFiniteNumbersAreNumbers) {
  EXPECT_EQ(to_number("+1.5"), 1.5);
  for (const char* text : {"", "nan", "inf", "1,5", "1x", "1e999", "+-1"})
    EXPECT_FALSE(to_number(text)) << text;
}

TEST(Text, CuttingNeverSplitsALetter) { EXPECT_EQ(cut_to("Zoë", 3), "Zo"); }

TEST(Text, AWrongNameGetsTheNearestOnes) {
  EXPECT_THAT(refusal([] {
                reject_name("flame", "dwon", {"up", "blur", "down", "water", "doom"});
              }),
              AllOf(HasSubstr("'dwon'"), HasSubstr("down"), testing::Not(HasSubstr("water"))));
}

}  // namespace
}  // namespace emberscope
