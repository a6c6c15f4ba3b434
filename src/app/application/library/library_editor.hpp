#pragma once

#include "app/live/command_queue.hpp"
#include "emberscope/files/library/own_files.hpp"
#include "emberscope/ui/library_edits.hpp"

namespace emberscope {

/// Carries out, in the background, what the panels ask for the user's scenes, set lists and
/// palettes, and tells the show and the user what came of it.
class LibraryEditor {
 public:
  LibraryEditor(Folders folders, const Engine& engine, CommandQueue& commands, Notices& notices)
      : folders_(std::move(folders)), engine_(engine), commands_(commands), notices_(notices) {}

  void apply(const LibraryEdit& edit);
  LibraryStatus status() const;

  /// Once a frame. Says whether the files may have changed.
  bool update();
  Problems finish() { return writing_.finish(std::chrono::seconds{10}); }

 private:
  using Completion = BackgroundTasks::Completion;

  /// `task` is given copies, so that it owns them.
  void start(std::function<Completion(const Folders&, const Library&)> task);
  void store(const SceneRef& scene, bool may_replace);
  Completion showing(const Scene& scene, std::string news);

  void carry_out(const SaveScene& edit);
  void carry_out(AnswerToReplace answer);
  void carry_out(const RenameScene& edit);
  void carry_out(const DuplicateScene& edit);
  void carry_out(const DeleteScene& edit);
  void carry_out(UndoDeletion);
  void carry_out(const ExportScene& edit);
  void carry_out(const ImportScene& edit);
  void carry_out(const SaveSet& edit);
  void carry_out(const DeleteSet& edit);
  void carry_out(const SavePalette& edit);

  Folders folders_;
  const Engine& engine_;
  CommandQueue& commands_;
  Notices& notices_;
  SceneRef asked_;
  std::vector<DeletedFile> deleted_;
  BackgroundTasks writing_;
};

}  // namespace emberscope
