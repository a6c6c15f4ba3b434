#include <cstdlib>

#include "app/headless_show.hpp"
#include "emberscope/platform/process.hpp"

namespace emberscope {
namespace {

TEST(FontsDeathTest, WordsThatCannotBeDrawnAreANoticeAndEndNothing) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto print_notices_without_fonts = [] {
    {
      const Scratch scratch;
      // The system's fonts are read only once.
      ::setenv("FONTCONFIG_FILE", scratch.write("fonts.conf", "<fontconfig/>").c_str(), 1);
      HeadlessShow show{{scratch / "config", scratch / "data", scratch / "state"}};
      show.ask("set message.text Hello");
      std::fputs(show.notices().c_str(), stderr);
    }
    platform::end_program(0);
  };
  EXPECT_EXIT(print_notices_without_fonts(), testing::ExitedWithCode(0), "no font was found");
}

TEST(ExitDeathTest, NothingStaticIsDestroyedUnderAnAbandonedWorker) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  struct InUse {
    ~InUse() { std::abort(); }
  };
  const auto abandon_a_worker = [] {
    static const InUse in_use;
    Worker{[](const std::stop_token&) {
      std::this_thread::sleep_for(std::chrono::hours{1});
    }}.request_stop();
    std::fputs("written", stderr);
    platform::end_program(3);
  };
  EXPECT_EXIT(abandon_a_worker(), testing::ExitedWithCode(3), "written");
}

}  // namespace
}  // namespace emberscope
