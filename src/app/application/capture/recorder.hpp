#pragma once

#include "app/application/background_tasks.hpp"
#include "emberscope/files/disk/folders.hpp"
#include "emberscope/files/video/captures.hpp"
#include "emberscope/ui/notices.hpp"

namespace emberscope {

/// Screenshots and recordings of the live show. Encoding never holds up the main thread.
class Recorder {
 public:
  Recorder(Folders folders, Notices& notices) : folders_(std::move(folders)), notices_(notices) {}

  void apply(Action action, const Engine& engine);
  /// After each tick, with the sound that it heard.
  void add_tick(const Engine& engine, std::span<const StereoSample> sound);
  /// At exit: waits until every file is whole, and says what failed.
  Problems finish();

  /// While this holds, the field must keep its size.
  bool recording() const { return recording_ && !recording_->ended(); }

 private:
  void take_screenshot(const Engine& engine);
  void start_recording(Size size);
  void stop_recording();
  /// Null if the encoder has them all, and so the frame is dropped.
  std::shared_ptr<Picture> spare_picture();

  Folders folders_;
  Notices& notices_;
  std::shared_ptr<Recording> recording_;
  std::vector<std::shared_ptr<Picture>> pictures_;  ///< The encoder's tasks share those in use.
  std::int64_t samples_ = 0;
  std::int64_t last_frame_ = -1;
  BackgroundTasks screenshots_;
  BackgroundTasks encoding_;
};

}  // namespace emberscope
