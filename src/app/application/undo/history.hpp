#pragma once

#include <cstdint>
#include <deque>

#include "app/application/change.hpp"

namespace emberscope {

enum class Way { kUndo, kRedo };

/// The user's own last changes. Those of one gesture are one step.
class History {
 public:
  /// Takes those of one request, or of one click, at a tick of the show.
  void note(Changes step, std::int64_t tick);

  /// Null if there is no step that way.
  const Changes* next(Way way) const;
  void move(Way way);

 private:
  bool goes_on_with(const Changes& step, std::int64_t tick) const;

  std::deque<Changes> done_;
  std::deque<Changes> undone_;
  std::optional<std::int64_t> last_tick_;  ///< Of the last step, while more can join it.
};

}  // namespace emberscope
