#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

#include "emberscope/analysis/audio_frame.hpp"
#include "emberscope/model/scene/library.hpp"

namespace emberscope {

/// All that the director goes by.
struct DirectorView {
  const AudioFrame& audio;
  const ShowSettings& settings;
  const Library& library;
  const Ratings& ratings;
  float mean_heat;  ///< Of the front layer.
};

/// What the moment asks of a scene.
struct SceneWish {
  float energy;
  float recombination;  ///< The chance of one.
  bool biggest;         ///< Whether the biggest scenes may be spent on it.
};

/// Picks the director's next scene: one that suits the music, has not been seen lately, and differs
/// from what is showing. With a set list, the list's next.
class SceneChooser {
 public:
  explicit SceneChooser(std::uint64_t seed) : random_(seed, Stream::kDirector) {}

  /// Null if there is none.
  SceneRef next(const DirectorView& now, SceneWish wish);
  SceneRef for_silence(const DirectorView& now);

  /// Whoever chose it.
  void note_shown(const Scene& scene);
  void restart_set();

 private:
  SceneRef next_listed(const DirectorView& now, const SetList& set);
  SceneRef next_shuffled(const DirectorView& now, const SetList& set, SceneWish wish);
  SceneRef next_recombined(const DirectorView& now, SceneWish wish);

  Random random_;
  std::deque<std::string> recent_;  ///< Newest first.
  bool set_begun_ = false;
  std::size_t place_ = 0;            ///< In a listed set, of the scene last taken from it.
  std::vector<std::string> played_;  ///< Of a shuffled set, in this round.
};

}  // namespace emberscope
