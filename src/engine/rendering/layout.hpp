#pragma once

#include <cmath>
#include <initializer_list>
#include <optional>

#include "emberscope/stages/field.hpp"

// The host places the logo and the caption. Lyrics keep clear of those, photos of the words, and a
// message or a title of everything.

namespace emberscope {

/// What is on the screen, or has its room kept. Some may be absent.
using Taken = std::initializer_list<std::optional<Rect>>;

bool overlaps(const Rect& rect, Taken taken);

/// In the middle of `room`, and scaled by `scale` at most.
Rect fitted_within(Size own, const Rect& room, float scale = HUGE_VALF);

Rect lyrics_room(Size screen, bool under_photos, const std::optional<Rect>& caption,
                 const std::optional<Rect>& logo);
Rect photo_room(Size screen, bool large, const std::optional<Rect>& logo, Taken words);
/// As near to `wanted` as is clear of `all`. With no such room, it is clear of the other `words`
/// only, and so over a picture.
Rect room_for_words(const Rect& wanted, Size screen, Taken words, Taken all);

}  // namespace emberscope
