#pragma once

#include <string>
#include <variant>
#include <vector>

#include "emberscope/control/library_command.hpp"
#include "emberscope/control/player_command.hpp"
#include "emberscope/control/program_command.hpp"
#include "emberscope/engine/command.hpp"

namespace emberscope {

/// The one way to ask for anything. Keys, panels, cues, MIDI, OSC and media keys all make these.
using Request = std::variant<Command, PlayerCommand, LibraryCommand, ProgramCommand>;
using Requests = std::vector<Request>;

struct Done {};

struct Refusal {
  std::string cause;
};

/// Work on files goes on after Done, and what comes of it is told in a notice.
using Reply = std::variant<Done, Refusal>;

template <typename Type, typename Group>
constexpr bool kIsIn = false;
template <typename Type, typename... Types>
constexpr bool kIsIn<Type, std::variant<Types...>> = (std::is_same_v<Type, Types> || ...);

/// What a request holds, if that is a `Type`; else null.
template <typename Type>
const Type* part_of(const Request& request) {
  if constexpr (kIsIn<Type, Command>) {
    return std::get_if<Type>(std::get_if<Command>(&request));
  } else if constexpr (kIsIn<Type, PlayerCommand>) {
    return std::get_if<Type>(std::get_if<PlayerCommand>(&request));
  } else if constexpr (kIsIn<Type, LibraryCommand>) {
    return std::get_if<Type>(std::get_if<LibraryCommand>(&request));
  } else {
    return std::get_if<Type>(std::get_if<ProgramCommand>(&request));
  }
}

/// `action` is of one of the enums.
template <typename... Types>
bool is_one_of(const Request& request) {
  return ((part_of<Types>(request) != nullptr) || ...);
}

template <typename Enum>
bool asks_for(const Request& request, Enum action) {
  const Enum* part = part_of<Enum>(request);
  return part != nullptr && *part == action;
}

/// The one that a Set or a Step changes. Null for any other request.
inline const Setting* setting_of(const Request& request) {
  if (const auto* set = part_of<Set>(request)) return set->setting;
  const auto* step = part_of<Step>(request);
  return step != nullptr ? step->setting : nullptr;
}

}  // namespace emberscope
