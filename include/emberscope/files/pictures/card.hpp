#pragma once

#include "emberscope/files/music/tags.hpp"

namespace emberscope {

/// With round corners and a shadow, and about so many pixels on its longer side.
ArtworkRef framed(const Artwork& artwork, int pixels = 900);

/// A dark veil for a screen of that size, with the track's cover, title and artist on it. Throws as
/// `typeset` does.
ArtworkRef track_card(const Tags& tags, Size screen);

}  // namespace emberscope
