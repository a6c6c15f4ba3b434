#pragma once

#include <map>

#include "app/live/house.hpp"

namespace emberscope {

/// Small pictures of scenes, each rendered on the demo music when it is first wanted.
class Thumbnails {
 public:
  explicit Thumbnails(Errands& errands) : errands_(errands) {}

  /// Null until it is ready.
  std::shared_ptr<const Picture> of(const SceneRef& scene);

 private:
  Errands& errands_;
  std::map<SceneRef, std::shared_ptr<const Picture>> pictures_;
  bool busy_ = false;  ///< One at a time, so that saving never waits behind a page of them.
};

}  // namespace emberscope
