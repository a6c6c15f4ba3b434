#pragma once

#include <string>
#include <vector>

#include "emberscope/stages/colour.hpp"

namespace emberscope {

/// A logo, a cover or a caption in its own colours, ready to be shown at any size. Its pictures'
/// colours are multiplied by their alpha, so that clear pixels leave no fringe when it is scaled.
class Artwork {
 public:
  static constexpr int kLongestSide = 2200;

  /// Too slow for a tick. A picture with a side over kLongestSide is halved until it has none.
  Artwork(std::string name, Picture premultiplied);

  /// The picture's path, or the words.
  const std::string& name() const { return name_; }
  Size size() const { return halvings_.front().size; }

  /// Reads four pixels for each that it makes, however large the original is.
  Picture at_size(Size size) const;
  /// Its shape with a soft margin, to go with `at_size`. The two have the same middle.
  Field outline_at_size(Size size) const;

 private:
  const Picture& smallest_covering(Size size) const;

  std::string name_;
  std::vector<Picture> halvings_;  ///< Each is half as large as the last, down to one pixel.
  Size outlined_;                  ///< The size of the shape within `outline_`.
  Field outline_;
};

Picture premultiplied(Picture picture);
/// Keeps light letters legible over anything.
Picture with_dark_rim(const Picture& premultiplied);

/// A field of the `heat_of` each pixel.
template <typename HeatOf>
Field heats_of(const Picture& picture, HeatOf heat_of) {
  Field field{picture.size};
  for (int y = 0; y < field.height(); ++y) {
    std::transform(picture.row(y), picture.row(y + 1), field.row(y), heat_of);
  }
  return field;
}

}  // namespace emberscope
