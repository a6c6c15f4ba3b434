#pragma once

#include <map>

#include "app/application/background_tasks.hpp"
#include "emberscope/model/scene/library.hpp"

namespace emberscope {

/// Small pictures of scenes, each rendered on the demo music when it is first wanted.
class Thumbnails {
 public:
  /// Null until it is ready.
  std::shared_ptr<const Picture> of(const SceneRef& scene);

 private:
  std::map<SceneRef, std::shared_ptr<const Picture>> pictures_;
  BackgroundTasks rendering_;
};

}  // namespace emberscope
