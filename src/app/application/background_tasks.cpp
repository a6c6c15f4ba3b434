#include "app/application/background_tasks.hpp"

namespace emberscope {
namespace {

BackgroundTasks::Completion outcome_of(const BackgroundTasks::Task& task) {
  try {
    return task();
  } catch (const std::exception& failure) {
    return [what = std::string{failure.what()}] { throw Error("{}", what); };
  }
}

}  // namespace

BackgroundTasks::BackgroundTasks()
    : worker_([mailboxes = mailboxes_](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
          for (Task& task : mailboxes->tasks.await(stop)) {
            if (stop.stop_requested()) return;
            mailboxes->completions.post(outcome_of(std::exchange(task, {})));
          }
        }
      }) {}

BackgroundTasks::~BackgroundTasks() {
  worker_.request_stop();
  worker_.ends_within(std::chrono::seconds{1});
}

void BackgroundTasks::start(Task task) {
  mailboxes_->tasks.post(std::move(task));
  ++pending_;
}

Problems BackgroundTasks::run_completions() { return run(mailboxes_->completions.take()); }

Problems BackgroundTasks::finish(std::chrono::milliseconds patience) {
  Problems problems;
  while (pending_ > 0) {
    const std::vector<Completion> completions = mailboxes_->completions.await(patience);
    if (completions.empty()) return problems += {"not all is saved: the disk takes too long"};
    problems += run(completions);
  }
  return problems;
}

Problems BackgroundTasks::run(const std::vector<Completion>& completions) {
  Problems problems;
  for (const Completion& completion : completions) {
    --pending_;
    if (completion) attempt(problems, completion);
  }
  return problems;
}

}  // namespace emberscope
