#pragma once

#include <map>
#include <memory>

#include "app/application/background_tasks.hpp"
#include "emberscope/files/disk/cache_folder.hpp"
#include "emberscope/model/scene/library.hpp"
#include "emberscope/model/settings/setting.hpp"

namespace emberscope {

/// Small pictures of scenes. Each is rendered on the demo music when it is first wanted, and kept
/// in `folder` for later runs.
class Thumbnails {
 public:
  explicit Thumbnails(Path folder);

  /// Both are null until the picture is ready.
  std::shared_ptr<const Picture> of(const SceneRef& scene);
  std::shared_ptr<const Picture> of_choice(const Setting& setting, Mode choice);

 private:
  CacheFolder cache_;
  std::map<std::pair<const Setting*, std::size_t>, SceneRef> samples_;
  std::map<SceneRef, std::shared_ptr<const Picture>> pictures_;
  BackgroundTasks rendering_;
};

}  // namespace emberscope
