#pragma once

#include <functional>
#include <vector>

#include "analysis/beat/beat_features.hpp"
#include "analysis/beat/beat_odds.hpp"

namespace emberscope::tracking {

/// Hears the beat with nine seconds to either side in view. training/beats defines its features and
/// layers, and a test compares the two. It works on a minute or two at a time.
class AheadNetwork {
 public:
  /// Gets each frame's odds, in order, but much later.
  using Receiver = std::function<void(const BeatOdds&)>;

  explicit AheadNetwork(Receiver receiver) : receiver_(std::move(receiver)) {}

  void hear(const PastFeatures& features, const FineBands& loudness);
  /// After the last frame.
  void finish() { judge(frames_.size()); }

 private:
  struct Frame {
    PastFeatures past;
    FineBands loudness;
  };

  /// Passes on the odds of the frames from `judged_` to `end`.
  void judge(std::size_t end);

  Receiver receiver_;
  std::vector<Frame> frames_;
  std::size_t judged_ = 0;  ///< Those before it are kept to be looked back on.
};

}  // namespace emberscope::tracking
