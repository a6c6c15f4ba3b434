#pragma once

#include <functional>
#include <memory>

#include "emberscope/base/mailbox.hpp"
#include "emberscope/base/worker.hpp"
#include "emberscope/files/disk/problems.hpp"

namespace emberscope {

/// Does what could keep the show waiting, in order, on a thread. Each kind of work has its own, so
/// that none waits behind another kind. For the main thread.
class BackgroundTasks {
 public:
  /// Runs on the main thread once its task is done. May be empty.
  using Completion = std::function<void()>;
  /// Must own all that it touches; only its completion may refer to the show.
  using Task = std::function<Completion()>;

  BackgroundTasks();
  /// Drops the tasks that have not begun.
  ~BackgroundTasks();

  void start(Task task);
  /// How many tasks have yet to be completed.
  int pending() const { return pending_; }

  /// Never waits. Gives what the tasks have thrown.
  Problems run_completions();
  /// The same, but waits for every task, unless one takes longer than `patience`.
  Problems finish(std::chrono::milliseconds patience);

 private:
  struct Mailboxes {
    Mailbox<Task> tasks;
    Mailbox<Completion> completions;
  };

  Problems run(const std::vector<Completion>& completions);

  std::shared_ptr<Mailboxes> mailboxes_ = std::make_shared<Mailboxes>();
  int pending_ = 0;
  Worker worker_;
};

}  // namespace emberscope
