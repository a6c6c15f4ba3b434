#pragma once

#include <algorithm>

#include "emberscope/model/scene/library.hpp"

namespace emberscope {

/// Which scenes the user wants to see. A set list comes before favourites-only, and neither means
/// anything while it would leave no scene.
class SceneFilter {
 public:
  SceneFilter(const Library& library, const Ratings& ratings, const DirectorSettings& settings)
      : ratings_(ratings) {
    const auto unbanned = [&](const SceneRef& scene) { return (*this)(*scene); };
    const auto starred = [&](const SceneRef& scene) { return is_starred(*scene); };
    if (settings.set && std::ranges::any_of(settings.set->scenes, unbanned)) set_ = settings.set;
    only_starred_ = !set_ && settings.favourites && std::ranges::any_of(library.scenes, starred);
  }

  /// The one to take scenes from; null for the whole library.
  const SetListRef& set() const { return set_; }
  bool only_starred() const { return only_starred_; }
  bool is_starred(const Scene& scene) const {
    return rating_of(ratings_, scene.name) == Rating::kStarred;
  }

  bool operator()(const Scene& scene) const {
    return only_starred_ ? is_starred(scene) : rating_of(ratings_, scene.name) != Rating::kBanned;
  }

 private:
  const Ratings& ratings_;
  SetListRef set_;
  bool only_starred_ = false;
};

}  // namespace emberscope
