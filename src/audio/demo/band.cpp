#include "audio/demo/instruments.hpp"
#include "audio/demo/score.hpp"
#include "emberscope/audio/demo.hpp"
#include "emberscope/base/random.hpp"

namespace emberscope::demo {
namespace {

/// Plays the score on the instruments, and mixes them.
class Band {
 public:
  std::size_t operator()(std::span<StereoSample> block) {
    constexpr std::size_t kLength = std::size_t{kSixteenthsInPiece} * kSamplesPerSixteenth;
    block = block.first(std::min(block.size(), kLength - clock_));
    for (StereoSample& sample : block) {
      if (clock_ % kSamplesPerSixteenth == 0) {
        perform(score_at(static_cast<int>(clock_ / kSamplesPerSixteenth)));
      }
      ++clock_;
      const float last_moment = saturate(real(kLength - clock_) / 256);  // Ends without a click.
      sample = mastered(drums() + voices()) * last_moment;
    }
    return block.size();
  }

 private:
  void perform(const Row& row) {
    row_ = row;
    strings_.hold(row.chord);
    if (row.kick) {
      kick_.strike();
      side_chain_.strike();
    }
    if (row.clap > 0) clap_.strike(row.clap);
    if (row.closed_hat > 0) closed_hat_.strike(row.closed_hat);
    if (row.open_hat > 0) open_hat_.strike(row.open_hat);
    if (row.crash > 0) crash_.strike(row.crash);
    if (row.bass > 0) bass_.pluck(row.bass);
    if (row.arpeggio > 0) arpeggio_.pluck(row.arpeggio);
    if (row.melody > 0) melody_.pluck(row.melody);
  }

  StereoSample drums() {
    const float noise = random_.between(-1, 1);
    const float other_noise = random_.between(-1, 1);
    return panned(0.7F * kick_.next(noise)) + panned(0.8F * clap_.next(other_noise), -0.1F) +
           panned(0.2F * closed_hat_.next(noise), 0.4F) +
           panned(0.15F * open_hat_.next(other_noise), -0.3F) +
           panned(0.15F * crash_.next(noise), -0.2F) +
           panned(0.13F * riser_.next(noise, row_.riser), 0.2F);
  }

  /// Everything with a pitch ducks under the kick and swells back: the pumping.
  StereoSample voices() {
    const float brightness = brightness_.toward(row_.brightness);
    const float duck = duck_.toward(side_chain_.next());
    const float melody = 0.17F * melody_.next(brightness);
    const float arpeggio = 0.09F * arpeggio_.next(brightness);
    const StereoSample chords =
        strings_.next(brightness) * (0.11F * chord_level_.toward(row_.chord_level));
    const StereoSample echoes = echo_.next(0.6F * (melody + arpeggio));
    const StereoSample bed = chords + echoes + panned(0.3F * bass_.next(brightness));
    return bed * (1 - duck) + (panned(melody) + panned(arpeggio, -0.4F)) * (1 - 0.4F * duck);
  }

  static StereoSample mastered(StereoSample sample) {
    return StereoSample{soft_clip(sample.left), soft_clip(sample.right)} * 0.95F;
  }

  std::size_t clock_ = 0;
  Row row_;
  Random random_{0, Stream::kDemo};
  Kick kick_;
  Clap clap_;
  Cymbal closed_hat_{0.016F};
  Cymbal open_hat_{0.07F};
  Cymbal crash_{0.6F};
  Riser riser_;
  Bass bass_;
  Strings strings_;
  Lead arpeggio_{0.07F};
  Lead melody_{0.24F};
  Echo echo_{3 * kSamplesPerSixteenth};
  Decay side_chain_{0.14F};
  Glide duck_{0.002F};
  Glide brightness_{0.03F};
  Glide chord_level_{0.01F};
};

}  // namespace
}  // namespace emberscope::demo

emberscope::OpenTrack emberscope::demo_music() { return {"Embers (demo)", demo::Band()}; }

double emberscope::demo_seconds() {
  return static_cast<double>(demo::kSixteenthsInPiece) * demo::kSamplesPerSixteenth / kSampleRate;
}
