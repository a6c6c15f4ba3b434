#pragma once

#include <memory>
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

enum class ArtworkShape { kOwn, kRound, kSoft };

/// A round one is cut from the middle, and a soft one fades out towards its edges.
std::shared_ptr<const Artwork> shaped(const std::shared_ptr<const Artwork>& artwork,
                                      ArtworkShape shape);

// Colours that are multiplied by their alpha.

inline Colour laid_over(Colour top, Colour under) {
  const auto channel = [&](std::uint8_t Colour::*own) {
    return static_cast<std::uint8_t>(
        std::min(top.*own + under.*own * (255 - top.alpha) / 255, 255));
  };
  return {channel(&Colour::blue), channel(&Colour::green), channel(&Colour::red),
          channel(&Colour::alpha)};
}

inline Colour faded(Colour colour, float share) {
  const auto channel = [share](std::uint8_t level) {
    return static_cast<std::uint8_t>(round_to_int(share * real(level)));
  };
  return {channel(colour.blue), channel(colour.green), channel(colour.red), channel(colour.alpha)};
}

Field alpha_of(const Picture& picture);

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
