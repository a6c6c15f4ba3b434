#include "app/application/saving/save_queue.hpp"

#include <algorithm>

namespace emberscope {

Problems SaveQueue::flush() {
  const Problems known = failures_;
  Problems problems = writing_.run_completions();
  std::ranges::copy_if(failures_, std::back_inserter(problems), [&](const std::string& failure) {
    return std::ranges::count(known, failure) == 0;
  });
  start_waiting();
  return problems;
}

Problems SaveQueue::finish() {
  constexpr std::chrono::seconds kPatience{10};
  Problems problems = writing_.finish(kPatience);
  if (writing_.pending() > 0) return problems;
  start_waiting();
  problems += writing_.finish(kPatience);
  return problems += failures_;
}

void SaveQueue::start_waiting() {
  if (waiting_.empty() || writing_.pending() > 0) return;
  writing_.start([this, writes = std::exchange(waiting_, {})] {
    std::map<std::string, Write> failed;
    Problems failures;
    for (const auto& [subject, write] : writes) {
      try {
        write();
      } catch (const Error& error) {
        failed.emplace(subject, write);
        if (std::ranges::count(failures, error.what()) == 0) failures.emplace_back(error.what());
      }
    }
    return [this, failed, failures] {
      waiting_.insert(failed.begin(), failed.end());  // Which leaves a newer write in place.
      failures_ = failures;
    };
  });
}

}  // namespace emberscope
