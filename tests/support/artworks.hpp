#pragma once

#include "emberscope/model/settings/show_settings.hpp"

namespace emberscope {

inline Picture plain_picture(Size size, Colour colour) {
  Picture picture{size};
  std::ranges::fill(picture.pixels, colour);
  return picture;
}

inline ArtworkRef plain_artwork(Size size, Colour colour) {
  return std::make_shared<Artwork>(
      "plain", plain_picture(
                   size, faded({colour.blue, colour.green, colour.red}, real(colour.alpha) / 255)));
}

}  // namespace emberscope
