#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

#include "emberscope/model/scene/library.hpp"

namespace emberscope {

/// What there is to choose from, and what the host allows.
struct SceneSupply {
  const Library& library;
  const Ratings& ratings;
  const DirectorSettings& settings;
};

/// What the moment asks of a scene.
struct SceneWish {
  float energy;
  float light;  ///< As an Activity's.
  float hue;
  float recombination;  ///< The chance of one.
  const Look& after;    ///< It is to differ from this.
};

/// `fullness` is 1 for a drop.
SceneWish wish_for(float fullness, float hue, const DirectorSettings& settings, const Look& after);

/// Picks the director's next scene: one that suits the music and the track's colours, has not been
/// seen lately, and differs from the last. With a set list, the list's next.
class SceneChooser {
 public:
  explicit SceneChooser(std::uint64_t seed) : random_(seed, Stream::kDirector) {}

  /// Null if there is none.
  SceneRef next(const SceneSupply& supply, const SceneWish& wish);
  SceneRef for_silence(const SceneSupply& supply);

  /// Whoever chose it.
  void note_shown(const Scene& scene);
  /// It counts as the set list's, although it did not come from `next`.
  void note_planned(const Scene& scene);
  void restart_set();
  void reseed(std::uint64_t seed) { random_ = {seed, Stream::kDirector}; }

 private:
  SceneRef next_listed(const SceneSupply& supply, const SetList& set);
  SceneRef next_shuffled(const SceneSupply& supply, const SetList& set, const SceneWish& wish);
  SceneRef next_recombined(const SceneSupply& supply, const SceneWish& wish);
  SceneRef next_composed(const SceneSupply& supply, const SceneWish& wish);

  Random random_;
  std::deque<std::string> recent_;  ///< Newest first.
  bool set_begun_ = false;
  std::size_t place_ = 0;            ///< In a listed set, of the scene last taken from it.
  std::vector<std::string> played_;  ///< Of a shuffled set, in this round.
};

}  // namespace emberscope
