#pragma once

#include <algorithm>

#include "emberscope/engine/library.hpp"

namespace emberscope {

/// Whether the user wants to see a scene. Favourites-only means nothing until one is starred.
class SceneFilter {
 public:
  SceneFilter(const Library& library, const Ratings& ratings, bool favourites)
      : ratings_(ratings),
        only_starred_(favourites && std::ranges::any_of(library.scenes, [&](const SceneRef& scene) {
                        return rating_of(ratings, scene->name) == Rating::kStarred;
                      })) {}

  bool only_starred() const { return only_starred_; }

  bool operator()(const Scene& scene) const {
    const Rating rating = rating_of(ratings_, scene.name);
    return only_starred_ ? rating == Rating::kStarred : rating != Rating::kBanned;
  }

 private:
  const Ratings& ratings_;
  bool only_starred_;
};

}  // namespace emberscope
