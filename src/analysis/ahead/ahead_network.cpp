#include "analysis/ahead/ahead_network.hpp"

namespace emberscope::tracking {
namespace {

using Activations = Numbers<48>;

/// How far each block looks to either side, in frames.
constexpr std::array<std::size_t, 16> kDilations{1, 2, 4,  8,  16, 32, 64, 128,
                                                 3, 6, 12, 24, 48, 96, 18, 1};
constexpr std::array kTwoSidedMemories{0.15F, 0.05F, 0.02F};
/// Further than the blocks see together.
constexpr std::size_t kMarginFrames = 500;
constexpr std::size_t kFramesAtOnce = 6000;

/// For each frame, how unlike the coming shapes are to the past ones, by each of the memories.
template <std::size_t kCount, typename Frames>
auto two_sided_changes(const Frames& frames, Numbers<kCount> (*shape_of)(const FineBands&)) {
  std::vector<Numbers<kCount>> shapes;
  shapes.reserve(frames.size());
  for (const auto& frame : frames) shapes.push_back(shape_of(frame.loudness));
  std::vector<Numbers<kTwoSidedMemories.size()>> changes(frames.size());
  std::vector<Numbers<kCount>> pasts(frames.size());
  for (std::size_t memory = 0; memory < kTwoSidedMemories.size(); ++memory) {
    Numbers<kCount> past{};
    for (std::size_t at = 0; at < shapes.size(); ++at) {
      approach(past, shapes[at], kTwoSidedMemories[memory]);
      pasts[at] = past;
    }
    Numbers<kCount> coming{};
    for (std::size_t at = shapes.size(); at-- > 0;) {
      approach(coming, shapes[at], kTwoSidedMemories[memory]);
      changes[at][memory] = unlikeness(pasts[at], coming);
    }
  }
  return changes;
}

/// Adds to each frame what the block makes of it and of one to either side. Gives the weights that
/// are left.
Weights run_block(std::vector<Activations>& frames, std::size_t gap, Weights weights) {
  constexpr Activations kNothing{};
  const std::vector<Activations> before = frames;
  Weights rest;
  for (std::size_t at = 0; at < frames.size(); ++at) {
    rest = weights;
    const auto shown = concatenated(at >= gap ? before[at - gap] : kNothing, before[at],
                                    at + gap < before.size() ? before[at + gap] : kNothing);
    const auto gathered = rectified(dense<kNothing.size()>(rest, shown));
    std::ranges::transform(before[at], dense<kNothing.size()>(rest, gathered), frames[at].begin(),
                           std::plus{});
  }
  return rest;
}

}  // namespace

void AheadNetwork::hear(const PastFeatures& features, const FineBands& loudness) {
  frames_.push_back({features, loudness});
  if (frames_.size() < kFramesAtOnce) return;
  judge(frames_.size() - kMarginFrames);
  frames_.erase(frames_.begin(), frames_.end() - 2 * kMarginFrames);
  judged_ = kMarginFrames;
}

void AheadNetwork::judge(std::size_t end) {
  const auto bass = two_sided_changes(frames_, bass_shape);
  const auto chord = two_sided_changes(frames_, chord_shape);
  const auto notes = two_sided_changes(frames_, notes_shape);
  std::vector<Activations> activations(frames_.size());
  Weights weights;
  for (std::size_t at = 0; at < frames_.size(); ++at) {
    weights = weights_of<NetworkName::kBeatsAhead>();
    activations[at] = rectified(dense<Activations{}.size()>(
        weights, concatenated(frames_[at].past, bass[at], chord[at], notes[at])));
  }
  for (const std::size_t gap : kDilations) weights = run_block(activations, gap, weights);
  for (std::size_t at = judged_; at < end; ++at) receiver_(beat_odds(weights, activations[at]));
}

}  // namespace emberscope::tracking
