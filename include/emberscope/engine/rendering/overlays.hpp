#pragma once

#include <array>
#include <optional>
#include <span>

#include "emberscope/engine/command.hpp"
#include "emberscope/engine/rendering/passing_artwork.hpp"

namespace emberscope {

/// What lies over the scenes in its own colours, from the lowest: an earlier picture that
/// dissolves, a photo, a track's cover, a video's card, the logo, and then all the words.
class Overlays {
 public:
  /// For a few seconds. Null takes away the one that is showing, as with the next.
  void show_cover(ArtworkRef cover);
  void show_photo(ArtworkRef photo);
  void show_card(ShowCard card) { card_ = std::move(card); }
  void show_lyrics(ShowLyrics lyrics);
  /// Hides a jump in the scenes under it, for half a second.
  void dissolve_from(Picture picture);
  /// Empty if none is dissolving. It refers to this.
  std::span<const Overlay> dissolving() const { return shown().first(earlier_ ? 1 : 0); }
  /// Once a tick, before `arrange`.
  void move_on(float kick);
  /// It also gives the message its place.
  void arrange(const ShowSettings& settings, Size screen, MessageBurner& message);

  /// These two refer to this.
  std::span<const Overlay> shown() const { return std::span{shown_}.first(count_); }
  std::array<std::optional<HotOutline>, 4> flames(const ShowSettings& settings);
  const PlacedArtwork& logo() const { return logo_; }
  const PlacedArtwork& caption() const { return caption_; }

 private:
  void place_logo(const LogoSettings& logo, Size screen);
  void place_covers(Size screen);
  void place_photo(const Rect& room, float seconds);
  void place_lyrics(const Rect& room, Size screen);
  void place_message(MessageBurner& message, const Rect& room);
  void add(const Overlay& overlay);

  std::shared_ptr<const Picture> earlier_;
  float dissolved_ = 0;
  ArtworkRef coming_photo_;  ///< Or showing.
  PassingArtwork photo_{{0.9F, 1.8F, BurningPicture::From::kEdges, 0}};
  float drift_turns_ = 0;  ///< The way that it drifts.
  ArtworkRef track_cover_;
  float cover_seconds_ = 0;  ///< Since it appeared.
  PlacedArtwork cover_;
  ShowCard card_;
  float swell_ = 0;  ///< Of the cover in the middle.
  PlacedArtwork middle_cover_;
  PlacedArtwork placed_card_;
  std::pair<ArtworkRef, Mode> shaped_from_;
  ArtworkRef shaped_logo_;
  PlacedArtwork logo_;
  PlacedArtwork caption_;
  PlacedArtwork message_;
  ShowLyrics lyrics_;
  PassingArtwork lyric_{{0.12F, 0.6F, BurningPicture::From::kLeft, 0.75F}};
  PlacedArtwork next_lyric_;
  std::array<Overlay, 12> shown_;
  std::size_t count_ = 0;
};

}  // namespace emberscope
