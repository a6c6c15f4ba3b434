#pragma once

#include "emberscope/files/music/tags.hpp"

namespace emberscope {

/// A cover with round corners and a shadow.
ArtworkRef framed_cover(const Artwork& cover);

/// A dark veil for a screen of that size, with the track's cover, title and artist on it. Throws as
/// `typeset` does.
ArtworkRef track_card(const Tags& tags, Size screen);

}  // namespace emberscope
