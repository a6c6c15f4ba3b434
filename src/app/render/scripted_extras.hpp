#pragma once

#include "app/lyric_sheet.hpp"
#include "emberscope/engine/engine.hpp"
#include "emberscope/files/pictures/photo_folder.hpp"

namespace emberscope {

/// The lyrics and the photos of a render, each read when it is needed.
class ScriptedExtras {
 public:
  /// `music` is empty for the demo.
  explicit ScriptedExtras(Path music) : music_(std::move(music)) {}

  /// Adds those for the engine's coming tick.
  void add_commands(const Engine& engine, Commands& commands);
  Problems take_problems() { return std::exchange(problems_, {}); }

 private:
  LyricSheet read_sheet();

  Path music_;
  std::optional<LyricSheet> sheet_;
  Folder folder_;
  std::optional<PhotoFolder> photos_;  ///< Until it has none to give.
  Problems problems_;
};

}  // namespace emberscope
