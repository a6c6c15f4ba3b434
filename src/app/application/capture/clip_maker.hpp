#pragma once

#include <atomic>

#include "app/application/background_tasks.hpp"
#include "emberscope/ui/notices.hpp"
#include "emberscope/ui/show_view.hpp"

namespace emberscope {

/// Renders the video that the panel asks for, in the background and one at a time.
class VideoMaker {
 public:
  VideoMaker(Path folder, Notices& notices) : folder_(std::move(folder)), notices_(notices) {}

  /// It starts from what `engine` is showing, with the host's settings.
  void start(const VideoRequest& request, const Engine& engine);
  void cancel() { cancelling_.request_stop(); }
  VideoStatus status() const;

  /// Once a frame.
  void update() { notices_.warn(rendering_.run_completions()); }
  /// At exit: cancels, and waits until the unfinished file is gone.
  void finish();

 private:
  Path folder_;
  Notices& notices_;
  Path made_;
  std::stop_source cancelling_;
  std::shared_ptr<std::atomic<float>> progress_ = std::make_shared<std::atomic<float>>();
  BackgroundTasks rendering_;
};

}  // namespace emberscope
