#pragma once

#include "emberscope/engine/planning/plan.hpp"

namespace emberscope {

/// Knows whether the show is on its plan, and when it is to get back there.
class PlanFollower {
 public:
  /// Once a tick in which there is a plan.
  void advance(const PlanPlace& place);
  /// Something else has been shown.
  void note_astray() { astray_ = true; }

  /// It is another song, or another place in it, than in the last tick.
  bool jumped() const { return jumped_; }
  bool song_is_new() const { return song_is_new_; }
  /// The transition to the block is due in this tick.
  bool block_starts() const { return block_starts_; }
  bool astray() const { return astray_; }
  float seconds_left_in_block() const;

  /// The block's scene, which is now to be shown.
  const DirectedScene& take();

 private:
  PlanPlace place_;
  bool jumped_ = false;
  bool song_is_new_ = false;
  bool block_starts_ = false;
  bool astray_ = true;
};

}  // namespace emberscope
