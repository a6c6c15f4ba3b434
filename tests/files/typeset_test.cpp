#include "emberscope/files/pictures/typeset.hpp"

#include <gtest/gtest.h>

#include "support/fields.hpp"

namespace emberscope {
namespace {

Field ink_of(std::string_view text) { return typeset(text)->heat; }

TEST(Typeset, DrawsEveryLetterAndWrapsALongMessage) {
  EXPECT_GT(total_heat(ink_of("Zoë")), total_heat(ink_of("Zoe")));
  EXPECT_GT(ink_of("%s %n words that go on and on and on and on and on").height(),
            1.8 * ink_of("word").height());
  EXPECT_EQ(typeset(" "), nullptr);
}

TEST(Typeset, HebrewRunsFromTheRightAndArabicIsJoined) {
  const Field heavy_word_first = ink_of("םםםם ייי");
  const Field heavy_word_last = ink_of("ייי םםםם");
  EXPECT_GT(centre_of_heat(heavy_word_first).x, centre_of_heat(heavy_word_last).x + 20);
  // Joined, all but the last of these letters lose their tail.
  EXPECT_LT(ink_of("سسسسس").width(), 0.8 * ink_of("س\u200Cس\u200Cس\u200Cس\u200Cس").width());
}

TEST(Typeset, MixedScriptsFindTheirFontsAndEmojiKeepTheirColours) {
  // A missing letter is a hollow box with its number, in which these would weigh about the same.
  EXPECT_GT(total_heat(ink_of("aש鬱鬱鬱")), 2 * total_heat(ink_of("aש一一一")));
  const Picture heart = typeset_caption("💚").lettering->at_size({1, 1});
  EXPECT_GT(heart.pixels[0].green, heart.pixels[0].blue + 20);
}

TEST(Typeset, MarkupAndBrokenUtf8AreDrawnAsText) {
  EXPECT_GT(ink_of("<b>a</b>").width(), 4 * ink_of("a").width());
  EXPECT_GT(total_heat(ink_of("a\xFF\xC3")), total_heat(ink_of("a")));
}

TEST(Typeset, NoTextMakesAHugePicture) {
  for (const std::string_view part :
       {"\n", "W\n", "W", "W\u2028", "\t", "\u0301", "\uFDFD", "🎂"}) {
    std::string text = "a";
    while (text.size() + part.size() < Words::kLongest) text += part;
    text += 'b';
    EXPECT_LT(ink_of(text).size().area(), 3'000'000) << part;
    EXPECT_LT(typeset_caption(text).lettering->size().area(), 3'000'000) << part;
  }
}

}  // namespace
}  // namespace emberscope
