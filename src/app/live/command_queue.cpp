#include "app/live/command_queue.hpp"

#include <algorithm>

#include "emberscope/files/typeset.hpp"

namespace emberscope {
namespace {

/// A logo needs no drawing, but must not overtake the words before it.
bool is_message(Command& command) {
  const auto* set = std::get_if<Set>(&command);
  return words_in(command) != nullptr || (set != nullptr && set->setting->key == "message.image");
}

}  // namespace

void CommandQueue::push(Origin origin, Command command) {
  if (is_message(command)) return draw(std::move(command));
  const auto batch = std::ranges::find(batches_, origin, &CommandBatch::origin);
  if (batch == batches_.end()) {
    batches_.push_back({origin, {std::move(command)}});
  } else {
    batch->commands.push_back(std::move(command));
  }
}

void CommandQueue::push(Origin origin, const Commands& commands) {
  for (const Command& command : commands) push(origin, command);
}

CommandBatch CommandQueue::take() {
  CommandBatch batch;
  if (!batches_.empty()) {
    batch = std::move(batches_.front());
    batches_.pop_front();
  }
  notices_.warn(typesetting_.run_completions());
  std::ranges::move(std::exchange(drawn_, {}), std::back_inserter(batch.commands));
  return batch;
}

void CommandQueue::draw(Command message) {
  typesetting_.start([this, message = std::move(message)]() mutable {
    // A title that cannot be drawn still tells the director of a new track.
    Problems problems;
    attempt(problems, [&] { typeset_words(message); });
    return [this, message, problems] {
      drawn_.push_back(message);
      notices_.warn(problems);
    };
  });
}

}  // namespace emberscope
