#pragma once

#include <cstdint>
#include <deque>
#include <string>

#include "emberscope/engine/show_state.hpp"
#include "emberscope/stages/transition.hpp"

namespace emberscope {

/// What the director goes by.
struct Situation {
  const AudioFrame& audio;
  const Settings& settings;
  const Library& library;
  const Ratings& ratings;
  float mean_heat;  ///< Of the front layer.
};

/// Decides when the scene changes, to what, and how.
class Director {
 public:
  enum class State {
    kRecovering,  ///< The scene began on a cold or washed-out field, and is given time.
    kPlaying,
    kIdle,  ///< In silence.
    kHeld,  ///< For a while after a change by hand.
  };

  explicit Director(std::uint64_t seed);

  /// Once a tick. The scene to change to, or null.
  SceneRef next(const Situation& now);
  /// Once a tick, after the commands. `scene` is what is showing.
  void note(const ShowChanges& changes, const Scene& scene);

  /// The transition that suits the music. One asked for `by_hand` is quick.
  TransitionStyle style_for(const AudioFrame& audio, bool by_hand);

  /// About how long the scene has left, if the music goes on. A drop can cut it short.
  float seconds_to_change(const Settings& settings) const;

  State state() const { return state_; }

 private:
  void enter(State state);
  SceneRef go_idle(const Situation& now);
  SceneRef change(const Situation& now);
  bool time_for_change(const Situation& now) const;
  SceneRef choose(const Situation& now, bool may_recombine);

  Random random_;
  Random style_random_;
  std::deque<std::string> recent_;  ///< Newest first.
  TransitionStyle last_style_ = TransitionStyle::kCut;
  State state_ = State::kRecovering;
  float scene_energy_ = 0;
  bool was_calm_ = false;
  // All in ticks.
  std::int64_t in_state_ = 0;
  std::int64_t stayed_ = 0;
  std::int64_t dud_ = 0;
  int track_is_new_ = 0;
};

}  // namespace emberscope
