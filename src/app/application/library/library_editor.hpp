#pragma once

#include <functional>
#include <string>

#include "app/application/background_tasks.hpp"
#include "app/application/follow_up.hpp"
#include "app/application/notices/notices.hpp"
#include "emberscope/engine/engine.hpp"
#include "emberscope/files/library/own_files.hpp"

namespace emberscope {

/// Carries out, in the background, what is asked for the user's scenes, set lists and palettes, and
/// tells the show and the user what came of it.
class LibraryEditor {
 public:
  LibraryEditor(Folders folders, const Engine& engine, FollowUps& follow_ups, Notices& notices)
      : folders_(std::move(folders)), engine_(engine), follow_ups_(follow_ups), notices_(notices) {}

  /// Throws an Error for a scene that is not known.
  void apply(const LibraryCommand& command, Origin origin);
  /// Its title, while saving waits for an answer.
  std::string scene_to_replace() const { return asked_ ? asked_->title() : ""; }

  /// Once a frame. Says whether the files may have changed.
  bool update();
  bool busy() const { return writing_.pending() > 0; }
  Problems finish() { return writing_.finish(std::chrono::seconds{10}); }

 private:
  /// What a task has done, and what is to follow.
  struct Outcome {
    Changes made;
    Requests requests;
    std::string news;
    Requests upkeep;  ///< Those that undo need not know of.
    Problems problems;
    SceneRef to_replace;
    Path exported;
  };

  /// `task` is given copies, so that it owns them.
  void start(std::function<Outcome(const Folders&, const Library&)> task);
  void take(const Outcome& outcome, Origin origin);
  void store(const SceneRef& scene, Replacing replacing);
  SceneRef known_scene(std::string_view name) const;

  void carry_out(const SaveScene& asked);
  void carry_out(AnswerToReplace answer);
  void carry_out(const RenameScene& asked);
  void carry_out(const DuplicateScene& asked);
  void carry_out(const DeleteScene& asked);
  void carry_out(const ExportScene& asked);
  void carry_out(const ImportScene& asked);
  void carry_out(const SaveSet& asked);
  void carry_out(const DeleteSet& asked);
  void carry_out(const SavePalette& asked);
  void carry_out(const RepeatEdit& asked);

  Folders folders_;
  const Engine& engine_;
  FollowUps& follow_ups_;
  Notices& notices_;
  Origin origin_{};  ///< Of the command that is being applied.
  SceneRef asked_;
  BackgroundTasks writing_;
};

}  // namespace emberscope
