#include "app/application/live_photos.hpp"

#include <utility>

namespace emberscope {

Problems LivePhotos::update() {
  problems_ += reading_.run_completions();
  if (const Folder& folder = engine_.settings().photos.folder; folder != folder_) {
    folder_ = folder;
    photos_ = std::make_shared<PhotoFolder>(folder.path);
    next_look_ = 0;
  }
  if (engine_.wants_photo() && reading_.pending() == 0 && engine_.ticks() >= next_look_) {
    next_look_ = engine_.ticks() + ticks_in(2);
    reading_.start([this, photos = photos_, folder = folder_] {
      Problems problems;
      const NextPhoto next{photos->next(problems), folder};
      return [this, next, problems] {
        problems_ += problems;
        if (next.photo) engine_.apply(next);
      };
    });
  }
  return std::exchange(problems_, {});
}

}  // namespace emberscope
