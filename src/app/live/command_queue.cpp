#include "app/live/command_queue.hpp"

#include <algorithm>

#include "emberscope/files/pictures/typeset.hpp"

namespace emberscope {
namespace {

/// An image needs no drawing, but must not overtake the words before it.
bool is_message(Command& command) {
  const auto* set = std::get_if<Set>(&command);
  return words_in(command) != nullptr || (set != nullptr && set->setting->key == "message.image");
}

}  // namespace

void CommandQueue::push(Origin origin, Command command) {
  // No message is saved or announced, whoever sent it.
  if (is_message(command)) return draw(Origin::kScript, std::move(command));
  if (caption_in(command) != nullptr) return draw(origin, std::move(command));
  add(origin, std::move(command));
}

void CommandQueue::add(Origin origin, Command command) {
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
  notices_.warn(typesetting_.run_completions());
  if (batches_.empty()) return {};
  CommandBatch batch = std::move(batches_.front());
  batches_.pop_front();
  return batch;
}

void CommandQueue::draw(Origin origin, Command message) {
  typesetting_.start([this, origin, message = std::move(message)]() mutable {
    // A title that cannot be drawn still tells the director of a new track.
    Problems problems;
    attempt(problems, [&] { typeset_words(message); });
    return [this, origin, message, problems] {
      add(origin, message);
      notices_.warn(problems);
    };
  });
}

}  // namespace emberscope
