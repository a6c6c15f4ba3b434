#include "emberscope/engine/rendering/placed_artwork.hpp"

#include <utility>

namespace emberscope {

void PlacedArtwork::place(const ArtworkRef& artwork, const Placing& placing, Size screen) {
  if (!artwork) return place(nullptr, {});
  const Size own = artwork->size();
  const Size size =
      own.scaled(std::min(std::min(placing.size, 1.0F) * real(screen.height) / real(own.height),
                          real(screen.width) / real(own.width)));
  place(artwork,
        {round_to_int(((1 + placing.x) * real(screen.width) - real(size.width)) / 2),
         round_to_int(((1 - placing.y) * real(screen.height) - real(size.height)) / 2), size});
}

void PlacedArtwork::place(const ArtworkRef& artwork, const Rect& rect) {
  const bool same_artwork = std::exchange(artwork_, artwork) == artwork;
  rect_ = rect;
  if (same_artwork && (!artwork || rect.size == picture_->size)) return;
  picture_ = artwork ? std::make_shared<const Picture>(artwork->at_size(rect.size)) : nullptr;
  outline_.reset();
}

Overlay PlacedArtwork::overlay(float opacity) const {
  return {picture_.get(), rect_,
          static_cast<std::uint8_t>(artwork_ ? round_to_int(255 * opacity) : 0)};
}

const Field& PlacedArtwork::outline() {
  if (!outline_) outline_ = artwork_->outline_at_size(rect_.size);
  return *outline_;
}

}  // namespace emberscope
