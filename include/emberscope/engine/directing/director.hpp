#pragma once

#include <cstdint>

#include "emberscope/engine/directing/scene_chooser.hpp"
#include "emberscope/engine/directing/show_state.hpp"
#include "emberscope/stages/transition.hpp"

namespace emberscope {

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
  SceneRef next(const DirectorView& now);
  /// Once a tick, after the commands. `scene` is what is showing.
  void note(const ShowNews& news, const Scene& scene);

  /// The transition that suits the music. One asked for `by_hand` is quick.
  TransitionStyle style_for(const AudioFrame& audio, bool by_hand);

  /// How long until the next phrase would change the scene. A drop or a new section can be sooner.
  float seconds_to_change(const ShowSettings& settings) const;

  State state() const { return state_; }

 private:
  void enter(State state);
  SceneRef go_idle(const DirectorView& now);
  SceneRef change(const DirectorView& now);
  bool time_for_change(const DirectorView& now) const;

  SceneChooser chooser_;
  Random style_random_;
  TransitionStyle last_style_ = TransitionStyle::kCut;
  State state_ = State::kRecovering;
  float scene_energy_ = 0;
  bool unwanted_ = false;  ///< The host has asked for calm or a set list, and the scene is neither.
  // All in ticks.
  std::int64_t in_state_ = 0;
  std::int64_t stayed_ = 0;
  std::int64_t dud_ = 0;
  int track_is_new_ = 0;
};

}  // namespace emberscope
