#pragma once

#include <map>
#include <string>

#include "app/application/background_tasks.hpp"

namespace emberscope {

/// Small writes, done in the background, and tried again for as long as they fail.
class SaveQueue {
 public:
  /// Owns all that it touches. Throws an Error.
  using Write = std::function<void()>;

  /// Takes the place of any write of the same `subject` that is still waiting.
  void put(const std::string& subject, Write write) { waiting_[subject] = std::move(write); }

  /// Starts on what is waiting. Gives the failures that are new since the last call.
  Problems flush();
  /// Tries all that is waiting, and says what is still not saved.
  Problems finish();

 private:
  void start_waiting();

  std::map<std::string, Write> waiting_;
  Problems failures_;  ///< Of the last round.
  BackgroundTasks writing_;
};

}  // namespace emberscope
