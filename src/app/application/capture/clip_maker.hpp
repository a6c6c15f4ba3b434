#pragma once

#include <atomic>
#include <memory>
#include <stop_token>

#include "app/application/background_tasks.hpp"
#include "app/application/notices/notices.hpp"
#include "emberscope/control/program_command.hpp"
#include "emberscope/control/snapshot.hpp"
#include "emberscope/engine/engine.hpp"
#include "emberscope/files/disk/folders.hpp"

namespace emberscope {

/// What a clip takes over of the host's settings, stars and bans.
Commands clip_commands(const MakeClip& clip, const Engine& engine);

/// Renders the clip that the panel asks for, in the background and one at a time.
class ClipMaker {
 public:
  ClipMaker(Folders folders, Notices& notices) : folders_(std::move(folders)), notices_(notices) {}

  void set_music(Path track) { music_ = std::move(track); }
  /// It starts from what `engine` is showing, with the host's settings.
  void start(const MakeClip& clip, const Engine& engine);
  void cancel() { cancelling_.request_stop(); }

  bool busy() const { return rendering_.pending() > 0; }
  CaptureStatus status() const;

  /// Once a frame. Says what has failed.
  Problems update() { return rendering_.run_completions(); }
  /// At exit: cancels, and waits until the unfinished file is gone.
  void finish();

 private:
  struct Progress {
    std::atomic<float> share = 0;
    std::atomic<float> seconds_spent = 0;  ///< Since the share rose above 0.
  };

  Folders folders_;
  Notices& notices_;
  Path music_;
  Path made_;
  std::stop_source cancelling_;
  std::shared_ptr<Progress> progress_ = std::make_shared<Progress>();
  BackgroundTasks rendering_;
};

}  // namespace emberscope
