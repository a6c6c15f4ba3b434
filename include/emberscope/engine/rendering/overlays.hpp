#pragma once

#include <array>
#include <optional>
#include <span>

#include "emberscope/engine/command.hpp"
#include "emberscope/stages/compose.hpp"

namespace emberscope {

/// One artwork on the screen. It keeps its scaled picture until the artwork or its size changes.
class PlacedArtwork {
 public:
  /// `artwork` may be null. It is made smaller if it would be wider than the screen.
  void place(const ArtworkRef& artwork, const Placing& placing, Size screen);

  /// Nothing, without an artwork.
  std::optional<Rect> rect() const { return artwork_ ? std::optional{rect_} : std::nullopt; }
  /// These two need an artwork.
  const Picture& picture() const { return *picture_; }
  /// Made when it is first asked for, since only a logo that gives off heat needs it.
  const Field& outline();

 private:
  ArtworkRef artwork_;
  Rect rect_;
  std::shared_ptr<const Picture> picture_;  ///< Shared, so that a copy of an Overlay stays good.
  std::optional<Field> outline_;
};

/// What lies over the scenes in its own colours: an earlier picture that dissolves, a track's
/// cover, a video's card, the logo and the caption.
class Overlays {
 public:
  /// For a few seconds. Null takes away the one that is showing.
  void show_cover(ArtworkRef cover);
  void show_card(ShowCard card) { card_ = std::move(card); }
  /// Hides a jump in the scenes under it, for half a second.
  void dissolve_from(Picture picture);
  /// Empty if none is dissolving. It refers to this.
  std::span<const Overlay> dissolving() const { return shown().first(earlier_ ? 1 : 0); }
  /// Once a tick, before `arrange`.
  void move_on(float kick);
  void arrange(const ShowSettings& settings, Size screen);

  /// Refers to this.
  std::span<const Overlay> shown() const { return std::span{shown_}.first(count_); }
  PlacedArtwork& logo() { return logo_; }
  const PlacedArtwork& logo() const { return logo_; }
  const PlacedArtwork& caption() const { return caption_; }

 private:
  std::shared_ptr<const Picture> earlier_;
  float dissolved_ = 0;
  ArtworkRef track_cover_;
  float cover_seconds_ = 0;  ///< Since it appeared.
  PlacedArtwork cover_;
  ShowCard card_;
  float swell_ = 0;  ///< Of the cover in the middle.
  PlacedArtwork middle_cover_;
  PlacedArtwork placed_card_;
  PlacedArtwork logo_;
  PlacedArtwork caption_;
  std::array<Overlay, 6> shown_;
  std::size_t count_ = 0;
};

}  // namespace emberscope
