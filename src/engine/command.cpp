#include "emberscope/engine/command.hpp"

#include "emberscope/model/settings/values.hpp"

namespace emberscope {

Set as_set(const Command& command, const Value& now, const Library& library) {
  const auto* step = std::get_if<Step>(&command);
  if (step == nullptr) return std::get<Set>(command);
  return {step->setting, stepped(*step->setting, now, step->by, library, step->notches)};
}

}  // namespace emberscope
