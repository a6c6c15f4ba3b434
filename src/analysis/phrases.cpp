#include "analysis/phrases.hpp"

#include <algorithm>
#include <cmath>

#include "emberscope/base/math.hpp"
#include "emberscope/music/sample.hpp"

namespace emberscope {
namespace {

// In the units of a bar's change, which is at most 1.
constexpr float kChangeAtStart = 0.15F;
constexpr float kChangeAtDrop = 0.5F;
constexpr float kChangeAtEntry = 1.5F;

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
    count_entry(frame.rhythm);
    const bool likeliest = changes_[place_] == std::ranges::max(changes_);
    frame.phrase = ++bars_in_phrase_ >= 2 && likeliest;
    if (frame.phrase) bars_in_phrase_ = 0;
  }
  if (frame.drop) {
    const bool just_before_bar = frame.bar_phase > 0.7F;
    changes_[(place_ + (just_before_bar ? 1 : 0)) % kBars] += kChangeAtDrop;
  }

  if (ticks_since_entry_ && ++*ticks_since_entry_ > ticks_in(30)) ticks_since_entry_.reset();
  ticks_ = std::min(ticks_ + 1, ticks_in(600));
  if (frame.silent || gain == 0) return ended;
  for (std::size_t band = 0; band < kBands; ++band)
    sums_[band * sums_.size() / kBands] += bands[band] / gain;
  return ended;
}

/// Only some bars later, and by the time, since the count can be wrong while the band comes in.
void Phrases::count_entry(const Rhythm& rhythm) {
  if (!ticks_since_entry_) return;
  const int bars = round_to_int(real(*ticks_since_entry_) * kTickSeconds / rhythm.bar_seconds());
  if (bars < 3) return;
  changes_[(place_ + (kBars - 1) * bars) % kBars] += kChangeAtEntry;
  ticks_since_entry_.reset();
}

Phrases::Bar Phrases::end_bar(const Rhythm& rhythm) {
  const int bars = round_to_int(real(ticks_) * kTickSeconds / rhythm.bar_seconds());
  const float floor = 0.02F * std::ranges::max(sums_) + 1e-9F;
  Timbre timbre{};
  std::ranges::transform(sums_, timbre.begin(),
                         [&](float sum) { return std::log((sum + floor) / real(ticks_ + 1)); });
  if (bars == 1 && bars_heard_ >= 3) {
    // It is judged a bar late. Two bars that take turns are no change, and nor is a fill.
    float change = 1;
    for (const Timbre& after : {earlier_[0], timbre}) {
      for (const Timbre& before : {earlier_[1], earlier_[2]})
        change = std::min(change, timbre_difference(after, before));
    }
    for (float& earlier : changes_) earlier = std::max(0.96F * earlier, 1e-6F);
    changes_[(place_ + kBars - 1) % kBars] += change;
  }
  earlier_ = {timbre, earlier_[0], earlier_[1]};
  bars_heard_ = std::min(bars_heard_ + 1, 3);
  place_ = (place_ + bars) % kBars;
  sums_ = {};
  ticks_ = 0;
  return {timbre, bars};
}

}  // namespace emberscope
