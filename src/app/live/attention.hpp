#pragma once

#include "app/application/application.hpp"

namespace emberscope {

/// How much the show is being looked at.
enum class Attention { kWatched, kSmall, kIdle, kResting, kUnseen };

/// `need` is the greatest of the outputs'.
inline Attention attention_to(const Application& application, Need need) {
  const Engine& engine = application.engine();
  const WindowSettings& window = application.settings().window;
  if (need == Need::kAlways || engine.settings().paused) return Attention::kWatched;
  if (need == Need::kNever) return Attention::kUnseen;
  if (engine.resting()) return need == Need::kSmall ? Attention::kUnseen : Attention::kResting;
  if (need == Need::kSmall) return Attention::kSmall;
  const bool in_use = window.panels || window.desk || engine.announcing() ||
                      application.idle_ticks() < ticks_in(10);
  return engine.audio().silent_seconds > 60 && !in_use ? Attention::kIdle : Attention::kWatched;
}

constexpr int ticks_a_frame(Attention attention) {
  return attention <= Attention::kSmall ? 1 : attention == Attention::kIdle ? 3 : 5;
}

}  // namespace emberscope
