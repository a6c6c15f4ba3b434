#include "emberscope/base/ring.hpp"

#include <gtest/gtest.h>

#include <array>
#include <numeric>
#include <thread>

namespace emberscope {
namespace {

TEST(Ring, DropsWholeABlockThatDoesNotFit) {
  Ring<int> ring{4};
  EXPECT_TRUE(ring.push(std::array{1, 2, 3}));
  EXPECT_FALSE(ring.push(std::array{4, 5}));
  std::array<int, 4> out{};
  EXPECT_EQ(ring.pop(out), 3);
  EXPECT_EQ(out, (std::array{1, 2, 3, 0}));
}

TEST(Ring, DeliversEveryItemInOrderBetweenTwoThreads) {
  constexpr int kItems = 70'000;
  Ring<int> ring{64};
  const std::jthread producer{[&] {
    std::array<int, 7> block{};
    for (int next = 0; next < kItems; next += 7) {
      std::iota(block.begin(), block.end(), next);
      while (!ring.push(block)) std::this_thread::yield();
    }
  }};
  std::array<int, 13> block{};
  int out_of_order = 0;
  for (int expected = 0; expected < kItems; std::this_thread::yield()) {
    for (const int item : std::span{block}.first(ring.pop(block)))
      out_of_order += item == expected++ ? 0 : 1;
  }
  EXPECT_EQ(out_of_order, 0);
}

}  // namespace
}  // namespace emberscope
