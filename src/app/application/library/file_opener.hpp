#pragma once

#include <functional>
#include <stop_token>

#include "app/application/background_tasks.hpp"
#include "app/application/follow_up.hpp"
#include "app/application/notices/notices.hpp"
#include "emberscope/engine/engine.hpp"
#include "emberscope/platform/file_dialog.hpp"

namespace emberscope {

/// Loads what is dropped on the window or chosen in the desktop's dialog: music, palettes, scenes,
/// tables and pictures.
class FileOpener {
 public:
  /// As platform::ask_for_files.
  using Dialog =
      std::function<std::vector<Path>(const platform::FileDialog&, const std::stop_token&)>;

  /// As platform::show_in_folder.
  using FileManager = std::function<void(const Path&)>;

  FileOpener(Dialog dialog, FileManager file_manager, const Engine& engine, FollowUps& follow_ups,
             Notices& notices)
      : dialog_(std::move(dialog)),
        file_manager_(std::move(file_manager)),
        engine_(engine),
        follow_ups_(follow_ups),
        notices_(notices) {}
  FileOpener(const FileOpener&) = delete;
  FileOpener& operator=(const FileOpener&) = delete;
  ~FileOpener() { closing_.request_stop(); }

  void open(const OpenFiles& files, Origin origin);
  /// One dialog at a time.
  void ask(FileChoice purpose, Origin origin);

  void show_in_folder(const Path& file);
  /// Once a frame.
  void update();
  /// A dialog that is open does not count.
  bool busy() const { return loading_.pending() > 0; }

 private:
  Dialog dialog_;
  FileManager file_manager_;
  const Engine& engine_;
  FollowUps& follow_ups_;
  Notices& notices_;
  std::stop_source closing_;
  BackgroundTasks asking_;
  BackgroundTasks showing_;
  BackgroundTasks loading_;
};

}  // namespace emberscope
