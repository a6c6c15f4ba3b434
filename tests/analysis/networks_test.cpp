// Each network hears what it did in training. training/reference.py makes the same sound,
// and wrote the files.

#include <gtest/gtest.h>

#include <fstream>

#include "analysis/ahead/ahead_network.hpp"
#include "analysis/beat/frame.hpp"
#include "analysis/beat/live_network.hpp"
#include "analysis/drums/drum_network.hpp"
#include "analysis/lead/lead_network.hpp"
#include "support/clips.hpp"

namespace emberscope::tracking {
namespace {

/// Calls `hear` with the newest samples, after each `hop` of them.
void play_sweeps(std::size_t hop, const std::function<void(const RecentSamples&)>& hear) {
  const Clip clip = synthesized(3.1, [](double time) {
    const double since = std::fmod(time, 0.5);
    return sinusoid(60 * since + 12'000 * since * since) * std::exp(-6 * since) +
           0.3 * sinusoid(440 * time);
  });
  RecentSamples history{};
  std::vector<float> block(hop);
  for (std::span rest{clip}; !rest.empty(); rest = rest.subspan(hop)) {
    std::ranges::transform(rest.first(hop), block.begin(), &StereoSample::left);
    append(history, block);
    hear(history);
  }
}

void expect_as_trained(const std::string& network, std::span<const float> numbers,
                       float tolerance) {
  std::ifstream file{SOURCE_DIR "/tests/fixtures/networks/" + network + ".txt"};
  for (const float number : numbers) {
    float expected = 0;
    ASSERT_TRUE(file >> expected);
    EXPECT_NEAR(number, expected, tolerance);
  }
}

auto numbers_in(const BeatOdds& odds) {
  return concatenated(odds.phases, odds.tempos, odds.places,
                      Numbers<2>{odds.strike, odds.presence});
}

TEST(Networks, TheLiveBeat) {
  BandMeter bands;
  PastFeatureMeter features;
  LiveNetwork network;
  BeatOdds heard;
  play_sweeps(kSamplesPerFrame, [&](const RecentSamples& samples) {
    heard = network.hear(features.measure(bands.magnitudes(samples)));
  });
  expect_as_trained("beats", numbers_in(heard), 0.1F);
}

TEST(Networks, TheBeatAhead) {
  BandMeter bands;
  PastFeatureMeter features;
  std::vector<BeatOdds> heard;
  AheadNetwork network{[&](const BeatOdds& odds) { heard.push_back(odds); }};
  play_sweeps(kSamplesPerFrame, [&](const RecentSamples& samples) {
    const PastFeatures past = features.measure(bands.magnitudes(samples));
    network.hear(past, features.loudness());
  });
  network.finish();
  ASSERT_EQ(heard.size(), 155U);
  expect_as_trained("beats_ahead", numbers_in(heard[100]), 0.1F);
}

TEST(Networks, TheDrums) {
  DrumBandMeter bands;
  DrumNetwork network;
  std::vector<float> heard;
  play_sweeps(kSamplesPerTick, [&](const RecentSamples& samples) {
    const auto [at_once, later, kit] =
        network.hear(bands.magnitudes(std::span{samples}.last(kSamplesPerTick)));
    std::ranges::copy(concatenated(at_once, later, Numbers<1>{kit}), std::back_inserter(heard));
  });
  expect_as_trained("drums", std::span{heard}.last(72), 0.02F);
}

TEST(Networks, TheLead) {
  LeadNetwork network;
  LeadChances heard{};
  play_sweeps(2 * kSamplesPerTick,
              [&](const RecentSamples& samples) { heard = network.hear(samples); });
  expect_as_trained("lead", concatenated(heard.pitches, Numbers<1>{heard.strength}), 0.02F);
}

}  // namespace
}  // namespace emberscope::tracking
