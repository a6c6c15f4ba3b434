#pragma once

#include <memory>
#include <vector>

#include "app/application/background_tasks.hpp"
#include "app/application/notices/notices.hpp"
#include "app/application/output.hpp"
#include "emberscope/files/disk/folders.hpp"
#include "emberscope/files/video/captures.hpp"

namespace emberscope {

/// Screenshots and recordings of the live show. Each waits until the picture has its full size, and
/// encoding never holds up the main thread.
class Recorder : public Output {
 public:
  Recorder(Folders folders, const Engine& engine, Notices& notices)
      : folders_(std::move(folders)), engine_(engine), notices_(notices) {}

  void ask_for_screenshot() { ++screenshots_wanted_; }
  void toggle_recording();

  bool owes_screenshot() const { return screenshots_wanted_ > 0; }
  /// Or about to be.
  bool recording() const { return recording_wanted_ || (recording_ && !recording_->ended()); }

  Need need() const override {
    return owes_screenshot() || recording() ? Need::kAlways : Need::kNever;
  }
  void take_tick(const FinishedTick& tick) override;
  /// Waits until every file is whole.
  Problems finish() override;

 private:
  void take_screenshots();
  void start_recording();
  void record(std::span<const StereoSample> sound);
  void stop_recording();
  /// Null if the encoder has them all, and so the frame is dropped.
  std::shared_ptr<Picture> spare_picture();

  Folders folders_;
  const Engine& engine_;
  Notices& notices_;
  int screenshots_wanted_ = 0;
  bool recording_wanted_ = false;
  std::shared_ptr<Recording> recording_;
  std::vector<std::shared_ptr<Picture>> pictures_;  ///< The encoder's tasks share those in use.
  std::int64_t samples_ = 0;
  std::int64_t last_frame_ = -1;
  BackgroundTasks screenshots_;
  BackgroundTasks encoding_;
};

}  // namespace emberscope
