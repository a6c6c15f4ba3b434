#include "analysis/beat/network.hpp"

#include <gtest/gtest.h>

#include <fstream>

#include "analysis/beat/frame.hpp"
#include "support/clips.hpp"

namespace emberscope::tracking {
namespace {

// training/reference_outputs.py makes the same sound, and wrote the file.
TEST(BeatNetwork, HearsWhatItDidInTraining) {
  const Clip clip = synthesized(3.1, [](double time) {
    const double since = std::fmod(time, 0.5);
    return sinusoid(60 * since + 12'000 * since * since) * std::exp(-6 * since) +
           0.1 * sinusoid(440 * time);
  });
  RecentSamples history{};
  FeatureMeter meter;
  Network network;
  Features features{};
  NetworkOutput heard;
  for (std::span rest{clip}; !rest.empty(); rest = rest.subspan(kSamplesPerFrame)) {
    std::array<float, kSamplesPerFrame> frame{};
    std::ranges::transform(rest.first(frame.size()), frame.begin(), &StereoSample::left);
    append(history, frame);
    features = meter.measure(history);
    heard = network.hear(features);
  }

  std::ifstream file{SOURCE_DIR "/tests/fixtures/beat-network.txt"};
  const auto expect_next = [&](std::span<const float> numbers, float tolerance) {
    for (const float number : numbers) {
      float expected = 0;
      ASSERT_TRUE(file >> expected);
      EXPECT_NEAR(number, expected, tolerance);
    }
  };
  expect_next(features, 0.005F);
  expect_next(heard.phases, 0.1F);
  expect_next(heard.tempos, 0.1F);
  expect_next(heard.places, 0.1F);
  expect_next(std::array{heard.strike, heard.presence}, 0.1F);
}

}  // namespace
}  // namespace emberscope::tracking
