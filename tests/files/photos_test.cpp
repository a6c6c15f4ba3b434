#include "emberscope/files/pictures/image_file.hpp"
#include "emberscope/files/pictures/photo_folder.hpp"
#include "files/pictures/decode_image.hpp"
#include "support/artworks.hpp"
#include "support/refusal.hpp"
#include "support/scratch.hpp"

namespace emberscope {
namespace {

TEST(Pictures, EachKindIsUprightOpaqueAndInItsColoursAlsoWhenDecodedSmaller) {
  for (const std::string name :
       {"cmyk.jpg", "turned.jpg", "turned.webp", "turned.png", "indexed.png", "interlaced.png"}) {
    for (const int side : {64, 16}) {
      SCOPED_TRACE(name);
      const Picture picture =
          decode_image(read_file(SOURCE_DIR "/tests/fixtures/pictures/" + name, kMebibyte), side);
      ASSERT_EQ(picture.size, (Size{side, side / 2}));
      const Colour* row = picture.row(side / 4);
      for (const auto& [x, wanted] :
           {std::pair{side / 8, rgb(230, 60, 150)}, {side * 7 / 8, rgb(0, 0, 0)}}) {
        for (const auto channel : {&Colour::red, &Colour::green, &Colour::blue, &Colour::alpha})
          EXPECT_NEAR(row[x].*channel, wanted.*channel, 4);
      }
    }
  }
}

TEST(Pictures, ClearPixelsLeaveNoColourAndAnUnevenEdgeIsNoDarker) {
  Picture stripes{{101, 7}};
  for (int y = 0; y < 7; ++y) {
    for (int x = 0; x < 101; ++x)
      stripes.row(y)[x] = x % 2 == 0 ? rgb(200, 0, 0) : Colour{.green = 255, .alpha = 0};
  }
  const Picture small = decode_image(png_bytes(stripes), 60);
  EXPECT_EQ(small.row(3)[0], (Colour{.red = 100, .alpha = 128}));
  EXPECT_EQ(small.row(3)[50], rgb(200, 0, 0));
}

TEST(Pictures, OneThatIsCutShortAnywhereIsRefused) {
  for (const std::string name : {"cmyk.jpg", "turned.webp", "interlaced.png"}) {
    const std::string bytes = read_file(SOURCE_DIR "/tests/fixtures/pictures/" + name, kMebibyte);
    for (std::size_t length = 0; length + 40 < bytes.size(); length += 7)
      EXPECT_THAT(refusal([&] { decode_image(bytes.substr(0, length), 64); }),
                  testing::Not("(accepted)"))
          << name << length;
  }
}

class PhotoFolders : public testing::Test {
 protected:
  void add(const std::string& name) const {
    scratch.write("in/" + name, png_bytes(plain_picture({4, 3}, {})));
  }
  std::string next() {
    const ArtworkRef photo = folder.next(problems);
    return photo ? Path{photo->name()}.stem().string() : "none";
  }

  Scratch scratch;
  PhotoFolder folder{scratch / "in"};
  Problems problems;
};

TEST_F(PhotoFolders, PhotosGoRoundAndOneThatIsAddedComesNext) {
  for (const std::string name : {"10.png", "2.PNG", "trip/3.png", ".hidden/4.png", "._5.png"})
    add(name);
  EXPECT_EQ(next(), "2");
  add("1.png");
  EXPECT_THAT((std::array{next(), next(), next(), next()}), ElementsAre("1", "10", "3", "1"));
  EXPECT_THAT(problems, testing::IsEmpty());
}

TEST_F(PhotoFolders, EachProblemIsToldOnceAndAFileThatIsFinishedLaterJoinsIn) {
  EXPECT_THAT((std::array{next(), next()}), testing::Each("none"));
  add("a.png");
  scratch.write("in/b.heic", std::string{"\0\0\0\030ftypheic", 12});
  scratch.write("in/c.png", "\x89PNG");
  EXPECT_THAT((std::array{next(), next(), next()}), testing::Each("a"));
  EXPECT_THAT(
      problems,
      ElementsAre(HasSubstr("in: "),
                  HasSubstr("b.heic: HEIC pictures cannot be read; save it as JPEG; and 1 more")));
  add("c.png");
  EXPECT_EQ(next(), "c");
}

}  // namespace
}  // namespace emberscope
