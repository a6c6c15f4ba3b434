#pragma once

#include <atomic>
#include <optional>
#include <thread>

#include "app/live/house.hpp"

namespace emberscope {

/// Screenshots and recordings of the live show. Encoding never holds up the main thread.
class Camera {
 public:
  explicit Camera(House& house) : house_(house) {}

  void obey(Action action, const Engine& engine);
  /// Once a frame, with the sound that its ticks heard.
  void film(const Engine& engine, std::span<const StereoSample> sound);
  /// At exit: completes any recording, and says what failed.
  Problems finish();

  bool recording() const { return take_ && !take_->thread.get_stop_token().stop_requested(); }

 private:
  struct Shot {
    std::optional<Picture> picture;
    std::int64_t frame = 0;
    std::vector<StereoSample> sound;
  };

  /// One recording. Destroying it waits until its file is whole.
  struct Take {
    Take(const Path& folder, Size size);
    void encode(const std::stop_token& stop, const Path& folder, Size size);

    Mailbox<Shot> shots{3600};
    Mailbox<Picture> spare_pictures{8};  ///< When they run out, frames are dropped.
    Mailbox<Notices::Notice> outcome{1};
    std::vector<Picture> pictures;
    std::int64_t samples = 0;
    std::int64_t last_frame = -1;
    std::jthread thread;
  };

  House& house_;
  std::optional<Take> take_;
};

}  // namespace emberscope
