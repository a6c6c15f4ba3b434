#pragma once

#include <span>

#include "emberscope/control/request.hpp"

namespace emberscope {

/// A command that takes nothing after its words.
struct ActionWords {
  Entry entry;
  std::variant<Action, BeatCorrection, PlayerAction, ProgramAction, FileChoice> action;

  Request request() const;
  bool gives(const Request& request) const;
};

std::span<const ActionWords> actions();

}  // namespace emberscope
