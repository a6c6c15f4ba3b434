#include "analysis/phrases.hpp"

#include <algorithm>
#include <cmath>

#include "emberscope/base/math.hpp"
#include "emberscope/music/sample.hpp"

namespace emberscope {
namespace {

// In the units of a bar's change, which is at most 1.
constexpr float kChangeAtStart = 0.15F;
constexpr float kChangeAtDrop = 1;

}  // namespace

float timbre_difference(const Phrases::Timbre& a, const Phrases::Timbre& b) {
  float sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) sum += (a[i] - b[i]) * (a[i] - b[i]);
  return sum / real(a.size());
}

std::optional<Phrases::Bar> Phrases::update(AudioFrame& frame, const Bands& bands, float gain) {
  if (frame.new_track) {
    *this = {};
    changes_[0] = kChangeAtStart;
  }
  frame.phrase = false;
  std::optional<Bar> ended;
  if (frame.bar) {
    ended = end_bar(frame.rhythm);
    const bool likeliest = changes_[place_] == std::ranges::max(changes_);
    frame.phrase = ++bars_in_phrase_ >= 2 && likeliest;
    if (frame.phrase) bars_in_phrase_ = 0;
  }
  if (frame.drop) {
    const bool just_before_bar = frame.bar_phase > 0.7F;
    changes_[(place_ + (just_before_bar ? 1 : 0)) % kBars] += kChangeAtDrop;
  }

  ticks_ = std::min(ticks_ + 1, ticks_in(600));
  if (frame.silent || gain == 0) return ended;
  for (std::size_t band = 0; band < kBands; ++band)
    sums_[band * sums_.size() / kBands] += bands[band] / gain;
  return ended;
}

Phrases::Bar Phrases::end_bar(const Rhythm& rhythm) {
  const int bars = round_to_int(real(ticks_) * kTickSeconds / rhythm.bar_seconds());
  const float floor = 0.02F * std::ranges::max(sums_) + 1e-9F;
  Timbre timbre{};
  std::ranges::transform(sums_, timbre.begin(),
                         [&](float sum) { return std::log((sum + floor) / real(ticks_ + 1)); });
  if (bars == 1 && bars_heard_ >= 2) {
    // Two bars that take turns are no change.
    const float change =
        std::min(timbre_difference(timbre, earlier_[0]), timbre_difference(timbre, earlier_[1]));
    for (float& earlier : changes_) earlier = std::max(0.96F * earlier, 1e-6F);
    changes_[place_] += std::min(change, 1.0F);
  }
  earlier_ = {timbre, earlier_[0]};
  bars_heard_ = std::min(bars_heard_ + 1, 2);
  place_ = (place_ + bars) % kBars;
  sums_ = {};
  ticks_ = 0;
  return {timbre, bars};
}

}  // namespace emberscope
