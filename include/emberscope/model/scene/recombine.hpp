#pragma once

#include <mutex>

#include "emberscope/model/scene/library.hpp"

namespace emberscope {

/// New scenes made of parts of the built-in ones that suit one another. Each has a number, which
/// gives the same one on every machine. For any thread.
class Recombinations {
 public:
  /// Those numbered from 1 to this are measured beforehand, so the director draws from them.
  static constexpr int kMeasured = 300;

  /// `measured` is by the scene's name.
  Recombinations(std::vector<SceneRef> built_in, std::map<std::string, Activity> measured)
      : built_in_(std::move(built_in)), measured_(std::move(measured)) {}

  /// The same pointer, for as long as anyone holds it.
  SceneRef scene(int number) const;

 private:
  std::vector<SceneRef> built_in_;
  std::map<std::string, Activity> measured_;
  mutable std::mutex mutex_;
  mutable std::map<int, SceneRef> made_;
};

/// A near relative of `scene`, under its name. Each `kind`, from 0 to 3, varies other parts: the
/// colours, the movement, the figure, or the mirror and the numbers.
Scene mutate(const Scene& scene, int kind, const Library& library, Random& random);

}  // namespace emberscope
