#include <sys/resource.h>

#include <csignal>

#include "emberscope/files/library/library_files.hpp"
#include "emberscope/files/library/scene_file.hpp"
#include "emberscope/files/saved/settings_file.hpp"
#include "support/refusal.hpp"
#include "support/scratch.hpp"
#include "support/show.hpp"

namespace emberscope {
namespace {

TEST(Saving, AFailedWriteLeavesTheEarlierFileAndNothingElse) {
  const Scratch scratch;
  const Path path = scratch.write("slot.toml", "energy = 1\n");
  rlimit before{};
  ::getrlimit(RLIMIT_FSIZE, &before);
  const rlimit tiny{100, before.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  ::setrlimit(RLIMIT_FSIZE, &tiny);
  const std::string message =
      refusal([&] { store_scene(LockedFile{path}, *built_in_library().scenes[0]); });
  ::setrlimit(RLIMIT_FSIZE, &before);
  EXPECT_THAT(message, HasSubstr("slot.toml: cannot be written"));
  EXPECT_EQ(read_file(path, kMebibyte), "energy = 1\n");
  EXPECT_EQ(scratch.count(), 1);
}

TEST(Saving, ASymbolicLinkStaysOne) {
  const Scratch scratch;
  std::filesystem::create_symlink(scratch.write("dotfiles/settings.toml", ""),
                                  scratch / "settings.toml");
  store_settings(scratch / "settings.toml", Commands{set("director.on", false)});
  EXPECT_THAT(read_file(scratch / "dotfiles/settings.toml", kMebibyte), HasSubstr("on = false"));
}

}  // namespace
}  // namespace emberscope
