#pragma once

#include <variant>
#include <vector>

#include "emberscope/control/keys/chord.hpp"
#include "emberscope/control/request.hpp"

namespace emberscope {

/// What the user does in a window: a key, whose meaning is in the bindings, or the requests of one
/// click.
using Gesture = std::variant<KeyPress, Requests>;
using Gestures = std::vector<Gesture>;

}  // namespace emberscope
