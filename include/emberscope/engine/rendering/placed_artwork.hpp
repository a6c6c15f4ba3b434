#pragma once

#include <optional>

#include "emberscope/model/settings/show_settings.hpp"
#include "emberscope/stages/compose.hpp"

namespace emberscope {

/// One artwork on the screen. It keeps its scaled picture until the artwork or its size changes.
class PlacedArtwork {
 public:
  /// `artwork` may be null. It is made smaller if it would be wider than the screen.
  void place(const ArtworkRef& artwork, const Placing& placing, Size screen);
  void place(const ArtworkRef& artwork, const Rect& rect);

  /// Nothing, without an artwork.
  std::optional<Rect> rect() const { return artwork_ ? std::optional{rect_} : std::nullopt; }
  /// Without an artwork, it is wholly clear.
  Overlay overlay(float opacity = 1) const;
  /// These two need an artwork. The picture is shared, so that a copy of an Overlay stays good.
  const std::shared_ptr<const Picture>& picture() const { return picture_; }
  /// Made when it is first asked for, since only what gives off heat needs it.
  const Field& outline();

 private:
  ArtworkRef artwork_;
  Rect rect_;
  std::shared_ptr<const Picture> picture_;
  std::optional<Field> outline_;
};

}  // namespace emberscope
