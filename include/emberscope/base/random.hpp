#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>

namespace emberscope {

/// Each consumer has a stream of its own, so that a new draw in one leaves the others unchanged.
enum class Stream : std::uint8_t {
  kDoom,
  kWave,
  kSecondWave,
  kDirector,
  kRecombination,
  kPalette,
  kSampling,
  kDemo,
  kTest,
  kParticles,
  kBackLayer,
  kTransition,
  kSignal,
  kShuffle,
  kGround,
  kSnare,
  kHat,
  kPlan,
};

/// Another seed for each word.
constexpr std::uint64_t seed_with(std::uint64_t seed, std::string_view word) {
  for (const char letter : word) seed = seed * 31 + static_cast<std::uint8_t>(letter);
  return seed;
}

/// SplitMix64. The standard distributions differ between libraries, and a seed must not.
class Random {
 public:
  constexpr Random(std::uint64_t seed, Stream stream) : state_(seed) {
    state_ = bits() + static_cast<std::uint64_t>(stream);
    state_ = bits();
  }

  constexpr std::uint64_t bits() {
    std::uint64_t z = state_ += 0x9e3779b97f4a7c15U;
    z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9U;
    z = (z ^ (z >> 27U)) * 0x94d049bb133111ebU;
    return z ^ (z >> 31U);
  }

  /// From 0 up to, but not including, 1.
  constexpr float unit() { return static_cast<float>(bits() >> 40U) * 0x1p-24F; }
  constexpr float between(float low, float high) { return low + (high - low) * unit(); }
  constexpr bool chance(float probability) { return unit() < probability; }

  /// From 0 to `count` - 1.
  constexpr int below(int count) {
    return static_cast<int>(((bits() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
  }

  template <typename Range>
  constexpr const auto& pick(const Range& items) {
    return std::begin(items)[below(static_cast<int>(std::size(items)))];
  }

 private:
  std::uint64_t state_;
};

}  // namespace emberscope
