#pragma once

#include "emberscope/model/settings/show_settings.hpp"

namespace emberscope {

inline Picture plain_picture(Size size, Colour colour) {
  Picture picture{size};
  std::ranges::fill(picture.pixels, colour);
  return picture;
}

inline ArtworkRef plain_artwork(Size size, Colour colour) {
  return std::make_shared<Artwork>("plain", premultiplied(plain_picture(size, colour)));
}

}  // namespace emberscope
