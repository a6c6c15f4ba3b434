#pragma once

#include <SDL.h>

#include <optional>

#include "emberscope/control/keys/chord.hpp"

namespace emberscope {

/// The key that an event presses, if any. Letters go by what is printed on the key, or by its
/// place if that is no Latin letter; digits go by place; signs go by what was typed.
std::optional<KeyPress> key_press(const SDL_Event& event);

}  // namespace emberscope
