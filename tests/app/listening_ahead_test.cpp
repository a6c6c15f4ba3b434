#include "app/headless_show.hpp"
#include "support/grooves.hpp"

namespace emberscope {
namespace {

class ListeningAhead : public Home {
 protected:
  std::ptrdiff_t maps_kept() const {
    std::error_code none;
    return std::ranges::count(std::filesystem::directory_iterator{folders.song_maps(), none},
                              ".song", [](const auto& file) { return file.path().extension(); });
  }
};

TEST_F(ListeningAhead, TheTrackThatPlaysAndTheNextAreMappedAndASeekLandsOnItsBeat) {
  const Clip music = kRockGroove.played(5);
  HeadlessShow show{
      folders,
      {.sets = {"director.ahead=true"},
       .music = {track("first", music), track("next", silence(1)), track("last", silence(1))}}};
  show.ask("pause");
  ASSERT_TRUE(show.soon([&] { return maps_kept() == 2; }));
  show.ask("pause");

  // No listener could find the bar so soon after a jump.
  for (const double seconds : {7.3, 2.9}) {
    show.ask(fmt::format("seek {}", seconds));
    ASSERT_TRUE(show.soon([&] { return std::abs(show.player().seconds - seconds - 0.2) < 0.1; }));
    const AudioFrame& heard = show.application.engine().audio();
    EXPECT_NEAR(heard.bar_phase, fraction(real(show.player().seconds / kRockGroove.bar_seconds())),
                0.015);
  }
  EXPECT_EQ(maps_kept(), 2);
}

}  // namespace
}  // namespace emberscope
