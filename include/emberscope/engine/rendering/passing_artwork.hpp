#pragma once

#include "emberscope/engine/rendering/placed_artwork.hpp"
#include "emberscope/engine/rendering/unmirrored_fire.hpp"
#include "emberscope/stages/burning_picture.hpp"

namespace emberscope {

/// A place for photos, or for lines of lyrics: each fades in, and in the end burns away.
class PassingArtwork {
 public:
  struct Manner {
    float seconds_to_arrive;
    float seconds_to_burn;
    BurningPicture::From burns_from;
    float rise;  ///< Its own heights, while it burns.
  };

  explicit PassingArtwork(const Manner& manner) : manner_(manner) {}

  /// What is showing starts to burn, and what is placed next fades in.
  void let_go();
  /// Once a tick.
  void move_on();
  /// Null shows none. Another artwork takes the place of the last at once.
  void place(const ArtworkRef& artwork, const Rect& rect) { placed_.place(artwork, rect); }

  float seconds_shown() const { return seconds_shown_; }
  /// The one that burns, and the one that shows. Either may be wholly clear.
  std::array<Overlay, 2> overlays() const;
  std::optional<HotOutline> flames() const;

 private:
  Rect burning_rect() const;

  Manner manner_;
  PlacedArtwork placed_;
  float seconds_shown_ = 0;
  std::optional<BurningPicture> burning_;
  Rect burning_from_;
  float burnt_ = 0;
  int count_ = 0;
};

}  // namespace emberscope
