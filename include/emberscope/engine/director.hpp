#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>

#include "emberscope/engine/command.hpp"

namespace emberscope {

/// What the director goes by.
struct Situation {
  const AudioFrame& audio;
  const Settings& settings;
  const Library& library;
  const Ratings& ratings;
  float brightness;
};

/// Decides when the scene changes, and to what.
class Director {
 public:
  explicit Director(std::uint64_t seed);

  /// Once a tick.
  std::optional<ShowScene> cue(const Situation& now);

  void note_shown(const Scene& scene);
  void note_hand_change();
  void note_new_track();

 private:
  bool time_for_change(const Situation& now) const;
  SceneRef choose(const Situation& now);

  Random random_;
  std::deque<std::string> recent_;  ///< Newest first.
  bool idling_ = false;
  bool rising_from_dud_ = false;  ///< The scene began on a black or white picture.
  // All in ticks.
  std::int64_t stayed_ = 0;
  std::int64_t dud_ = 0;
  int hands_off_ = 0;
  int track_is_new_ = 0;
};

/// A new scene made of parts of the library's scenes that suit one another.
Scene recombine(const Library& library, const Ratings& ratings, float energy, Random& random);

}  // namespace emberscope
