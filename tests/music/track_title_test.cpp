#include "emberscope/music/track_title.hpp"

#include <gtest/gtest.h>

#include "emberscope/music/track_queue.hpp"

namespace emberscope {
namespace {

TEST(Titles, ANameLosesItsTrackNumberButNoNumberOfItsOwn) {
  for (const char* name : {"03_-_Slow_Burn", "03 Slow Burn", "3. Slow  Burn", "12-Slow Burn",
                           "1-03 Slow Burn", "103 - Slow Burn", "7) Slow Burn"})
    EXPECT_EQ(title_from_name(name), "Slow Burn") << name;
  for (const char* name :
       {"99 Luftballons", "7 Rings", "1979", "07", "2001 - A Space Odyssey", "1-800", "3.14", "_"})
    EXPECT_EQ(title_from_name(name), name);
}

TEST(Titles, ASearchIgnoresCaseAndAccentsInAnyScript) {
  TrackQueue queue;
  queue.add(std::vector<Path>{"a", "b", "c", "d"});
  for (int track = 0; const char* title : {"ÉTÉ", "Искра", "Straße", "ΟΔΟΣ"}) {
    queue.describe(track, {queue[track].path, title});
    ++track;
  }
  for (int track = 0; const char* words : {"ete", "ИСКРА", "STRASSE", "οδός"})
    EXPECT_EQ(queue.search(words), std::vector{track++}) << words;
}

}  // namespace
}  // namespace emberscope
