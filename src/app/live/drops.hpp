#pragma once

#include "app/live/source_switch.hpp"

namespace emberscope {

/// Loads what is dropped on the window: music, palettes, scenes, tables and logos.
class Drops {
 public:
  Drops(CommandQueue& commands, SourceSwitch& source, Notices& notices)
      : commands_(commands), source_(source), notices_(notices) {}

  void open(const std::vector<Path>& paths, const Library& library);
  /// Once a frame.
  void update() { notices_.warn(loading_.run_completions()); }

 private:
  CommandQueue& commands_;
  SourceSwitch& source_;
  Notices& notices_;
  BackgroundTasks loading_;
};

}  // namespace emberscope
