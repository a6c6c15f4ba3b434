#pragma once

#include <cstdint>
#include <optional>

#include "emberscope/engine/directing/plan_follower.hpp"
#include "emberscope/engine/directing/scene_chooser.hpp"
#include "emberscope/engine/directing/show_state.hpp"
#include "emberscope/engine/directing/track_hues.hpp"
#include "emberscope/engine/directing/track_looks.hpp"

namespace emberscope {

/// All that the director goes by.
struct DirectorView {
  const AudioFrame& audio;
  const ShowSettings& settings;
  const Library& library;
  const Ratings& ratings;
  float mean_heat;                  ///< Of the front layer.
  const PlanPlace* plan = nullptr;  ///< Without one, it goes by what it hears.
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

  /// Once a tick. The scene to change to, if any.
  std::optional<DirectedScene> next(const DirectorView& now);
  /// Once a tick, after the commands. `scene` is what is showing.
  void note(const ShowNews& news, const Scene& scene);

  /// The transition that suits the music, or a `quick` one.
  TransitionStyle style_for(const AudioFrame& audio, bool quick);

  /// How long until the plan, or the next phrase, would change the scene.
  float seconds_to_change(const ShowSettings& settings) const;

  State state() const { return state_; }
  const SceneChooser& chooser() const { return chooser_; }

 private:
  using Next = std::optional<DirectedScene>;

  void count_tick(const DirectorView& now);
  void forget_track();
  void enter(State state);
  Next follow_plan(const DirectorView& now);
  Next follow_music(const DirectorView& now);
  Next at_bar_line(const DirectorView& now);
  /// The band has, after a quiet passage.
  Next come_in(const DirectorView& now, float fullness);
  Next go_idle(const DirectorView& now);
  /// To a new scene, for music that is so full.
  Next change(const DirectorView& now, float fullness);
  /// To the scene that this music had, if it had one that may come now.
  Next bring_back(const DirectorView& now, std::optional<int> music);
  Next begin(const DirectorView& now, DirectedScene next);

  SceneChooser chooser_;
  PlanFollower follower_;
  TrackLooks looks_;
  std::optional<TrackHues> hues_;  ///< Drawn when they are first needed.
  DirectedScene chosen_;           ///< By ear. Its scene is null if something else is showing.
  Random random_;
  TransitionStyle last_style_ = TransitionStyle::kCut;
  State state_ = State::kRecovering;
  float scene_energy_ = 0;
  bool has_plan_ = false;
  bool unwanted_ = false;  ///< The host has asked for calm or a set list, and the scene is neither.
  bool owes_join_ = false;  ///< The host has asked for the plan.
  // All in ticks.
  std::int64_t in_state_ = 0;
  std::int64_t stayed_ = 0;
  std::int64_t dud_ = 0;
  int track_is_new_ = 0;
};

}  // namespace emberscope
