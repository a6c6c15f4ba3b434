#pragma once

#include <stop_token>

#include "app/application/library/library_editor.hpp"
#include "app/application/player/queue_player.hpp"

namespace emberscope {

/// Loads what is dropped on the window or chosen in the desktop's dialog: music, palettes, scenes,
/// tables and pictures.
class FileOpener {
 public:
  FileOpener(const Engine& engine, CommandQueue& commands, QueuePlayer& player,
             LibraryEditor& editor, Notices& notices)
      : engine_(engine), commands_(commands), player_(player), editor_(editor), notices_(notices) {}
  FileOpener(const FileOpener&) = delete;
  FileOpener& operator=(const FileOpener&) = delete;
  ~FileOpener() { closing_.request_stop(); }

  void open(const std::vector<Path>& paths, FileChoice purpose = FileChoice::kFiles);
  /// One dialog at a time.
  void ask(FileChoice purpose);
  /// Once a frame.
  void update();

 private:
  const Engine& engine_;
  CommandQueue& commands_;
  QueuePlayer& player_;
  LibraryEditor& editor_;
  Notices& notices_;
  std::stop_source closing_;
  BackgroundTasks asking_;
  BackgroundTasks loading_;
};

}  // namespace emberscope
