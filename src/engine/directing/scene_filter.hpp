#pragma once

#include <algorithm>

#include "emberscope/model/scene/library.hpp"
#include "emberscope/model/settings/show_settings.hpp"

namespace emberscope {

/// Which scenes the user wants to see. A set list comes before favourites-only, and neither means
/// anything while it would leave no scene.
class SceneFilter {
 public:
  SceneFilter(const Library& library, const Ratings& ratings, const DirectorSettings& settings)
      : ratings_(ratings), only_dark_(settings.dark) {
    const auto allowed = [&](const SceneRef& scene) { return allows(*scene); };
    const auto starred = [&](const SceneRef& scene) {
      return is_starred(*scene) && allowed(scene);
    };
    if (settings.set && std::ranges::any_of(settings.set->scenes, allowed)) set_ = settings.set;
    only_starred_ =
        !set_ && settings.favourites && std::ranges::any_of(library.scenes_with(ratings), starred);
  }

  /// The one to take scenes from; null for the whole library.
  const SetListRef& set() const { return set_; }
  bool only_starred() const { return only_starred_; }

  bool is_starred(const Scene& scene) const {
    return rating_of(ratings_, scene.name) == Rating::kStarred;
  }

  /// It is not too light, and neither it nor the scene whose movement it has is banned.
  bool allows(const Scene& scene) const {
    return rating_of(ratings_, scene.name) != Rating::kBanned &&
           (is_starred(scene) || rating_of(ratings_, scene.parent) != Rating::kBanned) &&
           !(only_dark_ && lights_the_room(scene.look));
  }

  bool operator()(const Scene& scene) const {
    return allows(scene) && (!only_starred_ || is_starred(scene));
  }

 private:
  const Ratings& ratings_;
  bool only_dark_;
  SetListRef set_;
  bool only_starred_ = false;
};

}  // namespace emberscope
