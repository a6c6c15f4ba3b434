#include "analysis/band_watch.hpp"

#include "analysis/numbers.hpp"
#include "analysis/spectrum.hpp"
#include "emberscope/base/tick.hpp"

namespace emberscope {
namespace {

// Differences of natural logarithms, set on generated songs.
constexpr float kExpectedLeap = 0.25F;
constexpr float kSuddenLeap = 0.45F;
constexpr float kExpectedFall = 0.28F;
constexpr float kSuddenFall = 0.6F;
constexpr float kNearStrongest = 0.35F;
constexpr float kFarFromStrongest = 0.45F;

}  // namespace

BarLine BandWatch::update(const AudioFrame& frame, const Bands& bands, float gain) {
  constexpr int kTicksToHear = 5;
  if (frame.new_track) *this = {};
  const float floor = 0.02F * std::ranges::max(bands) + 1e-7F;
  const float before_gain = -std::log(gain + 1e-7F);
  Levels now{std::log(mean_of(part_of<0, kFirstMidBand>(bands)) + floor) + before_gain,
             before_gain};
  for (const float band : bands) now.all += std::log(band + floor) / kBands;
  if (frame.silent) now = {-100, -100};

  if (frame.bar) {
    ticks_to_judge_ = kTicksToHear;
    starts_phrase_ = frame.phrase;
  }
  if (enters(frame, now.all)) {
    ticks_to_judge_ = 0;
    return BarLine::kBandEnters;
  }
  if (ticks_to_judge_ == 0) return BarLine::kNotNow;
  // The first ticks still hold the end of the bar before.
  if (--ticks_to_judge_ > 0) {
    downbeat_ = now;
    return BarLine::kNotNow;
  }
  if (stops({std::max(now.bass, downbeat_.bass), std::max(now.all, downbeat_.all)}))
    return BarLine::kBandStops;
  return starts_phrase_ ? BarLine::kPhrase : BarLine::kPlain;
}

bool BandWatch::enters(const AudioFrame& frame, float level) {
  constexpr std::size_t kTicksOfAStroke = 5;
  float before = -100;
  for (std::size_t ago = kTicksOfAStroke; ago <= std::min(ticks_, recent_.size()); ++ago)
    before = std::max(before, recent_[(ticks_ - ago) % recent_.size()]);
  recent_[ticks_++ % recent_.size()] = level;
  strongest_ = std::max(strongest_ - 0.005F * kTickSeconds, level);

  // Less will do where a phrase was expected to start, or when the bass is back too.
  const bool expected = (ticks_to_judge_ > 0 && starts_phrase_) || frame.drop_pulse > 0.95F;
  const bool leaps = level - before > (expected ? kExpectedLeap : kSuddenLeap) &&
                     level > strongest_ - kNearStrongest;
  if (!leaps || ticks_ - entered_at_ < recent_.size()) return false;
  entered_at_ = ticks_;
  return true;
}

bool BandWatch::stops(Levels downbeat) {
  // Against both of the last two, since bars that take turns are no change.
  const auto [last, other] = earlier_downbeats_;
  const float fall = mix(std::min(last.all, other.all) - downbeat.all,
                         std::min(last.bass, other.bass) - downbeat.bass, 0.3F);
  earlier_downbeats_ = {downbeat, last};
  return fall > (starts_phrase_ ? kExpectedFall : kSuddenFall) &&
         downbeat.all < strongest_ - kFarFromStrongest;
}

}  // namespace emberscope
