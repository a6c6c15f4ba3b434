#pragma once

#include "app/application/background_tasks.hpp"
#include "emberscope/engine/engine.hpp"
#include "emberscope/files/pictures/photo_folder.hpp"

namespace emberscope {

/// Reads each photo of the slideshow in the background, while the one before it shows.
class LivePhotos {
 public:
  explicit LivePhotos(Engine& engine) : engine_(engine) {}

  /// Once a frame.
  Problems update();

 private:
  Engine& engine_;
  Folder folder_;
  std::shared_ptr<PhotoFolder> photos_;  ///< Only the tasks touch it.
  std::int64_t next_look_ = 0;           ///< The tick, after one that found nothing.
  Problems problems_;
  BackgroundTasks reading_;
};

}  // namespace emberscope
