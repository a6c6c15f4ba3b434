#pragma once

#include "app/live/background_tasks.hpp"
#include "emberscope/files/folders.hpp"
#include "emberscope/ui/notices.hpp"

namespace emberscope {

/// Saves what is showing among the user's scenes, and asks before that replaces one.
class SceneSaver {
 public:
  SceneSaver(Folders folders, Notices& notices) : folders_(std::move(folders)), notices_(notices) {}

  void save(const Engine& engine, std::string_view title);

  /// The name of the scene that would be replaced, until there is an answer. Otherwise empty.
  std::string_view question() const {
    return asked_ ? std::string_view{asked_->name} : std::string_view{};
  }
  void answer(bool replace);

  /// Once a frame.
  void update() { notices_.warn(saving_.run_completions()); }
  Problems finish() { return saving_.finish(std::chrono::seconds{10}); }

 private:
  enum class IfTaken { kAsk, kReplace };

  void store(const SceneRef& scene, IfTaken if_taken);

  Folders folders_;
  Notices& notices_;
  SceneRef asked_;
  BackgroundTasks saving_;
};

}  // namespace emberscope
