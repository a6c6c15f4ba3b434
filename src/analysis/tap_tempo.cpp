#include "analysis/tap_tempo.hpp"

#include "emberscope/music/sample.hpp"

namespace emberscope {

void TapTempo::tap() {
  constexpr int kShortestBeat = ticks_in(0.2F);
  constexpr int kLongestBeat = ticks_in(2);
  if (taps_ > 0 && now_ - last_tap_ < kShortestBeat) return;
  if (taps_ == 0 || now_ - last_tap_ > kLongestBeat) {
    taps_ = 0;
    first_tap_ = now_;
  }
  last_tap_ = now_;
  ++taps_;
}

std::optional<BeatCount> TapTempo::advance() {
  const double now = now_++;
  if (taps_ < 2) return std::nullopt;
  const double period = (last_tap_ - first_tap_) / (taps_ - 1);
  return BeatCount{taps_ - 1 + (now - last_tap_) / period,
                   static_cast<float>(60 * kTickRate / period)};
}

}  // namespace emberscope
