#include "emberscope/stages/artwork.hpp"

#include <bit>

#include "emberscope/stages/stamp.hpp"

namespace emberscope {
namespace {

/// Two neighbouring pixels of a row or column, and the second's share in 256ths.
struct Neighbours {
  int before;
  int after;
  std::uint32_t share;
};

Neighbours neighbours_of(int pixel, int from, int to) {
  const float place = (real(pixel) + 0.5F) * real(from) / real(to) - 0.5F;
  const int fine = std::clamp(round_to_int(place * 256), 0, (from - 1) * 256);
  return {fine / 256, std::min(fine / 256 + 1, from - 1), static_cast<std::uint32_t>(fine % 256)};
}

/// All four channels, two to a multiplication.
Colour part_way(Colour from, Colour to, std::uint32_t share) {
  constexpr std::uint32_t kEveryOther = 0x00FF00FF;
  const auto pair = [&](unsigned shift) {
    const auto of = [shift](Colour colour) {
      return std::bit_cast<std::uint32_t>(colour) >> shift & kEveryOther;
    };
    return ((of(from) * (256 - share) + of(to) * share + 0x00800080) >> 8U & kEveryOther) << shift;
  };
  return std::bit_cast<Colour>(pair(0) | pair(8));
}

/// Bilinear, so it misses pixels if it shrinks the picture to less than half.
Picture resampled(const Picture& picture, Size size) {
  std::vector<Neighbours> columns(size.width);
  for (int x = 0; x < size.width; ++x)
    columns[x] = neighbours_of(x, picture.size.width, size.width);

  Picture result{size};
  std::vector<Colour> line(picture.size.width);
  for (int y = 0; y < size.height; ++y) {
    const Neighbours rows = neighbours_of(y, picture.size.height, size.height);
    std::transform(picture.row(rows.before), picture.row(rows.before + 1), picture.row(rows.after),
                   line.begin(), [&](Colour a, Colour b) { return part_way(a, b, rows.share); });
    std::ranges::transform(columns, result.row(y), [&](Neighbours column) {
      return part_way(line[column.before], line[column.after], column.share);
    });
  }
  return result;
}

std::vector<Picture> halvings_of(Picture picture) {
  while (std::max(picture.size.width, picture.size.height) > Artwork::kLongestSide) {
    picture = resampled(picture, picture.size.halved());
  }
  std::vector<Picture> halvings;
  halvings.push_back(std::move(picture));
  while (halvings.back().size.area() > 1) {
    halvings.push_back(resampled(halvings.back(), halvings.back().size.halved()));
  }
  return halvings;
}

/// An outline's margin is a few pixels, so at this size it is a few percent of the shape.
Size outlined_size(Size size) {
  constexpr float kPixelsAcross = 130;
  return size.scaled(kPixelsAcross / std::sqrt(real(size.area())));
}

}  // namespace

Artwork::Artwork(std::string name, Picture premultiplied)
    : name_(std::move(name)),
      halvings_(halvings_of(std::move(premultiplied))),
      outlined_(outlined_size(size())),
      outline_(outline_of(alpha_of(at_size(outlined_)))) {}

const Picture& Artwork::smallest_covering(Size size) const {
  const auto covers = [size](const Picture& picture) {
    return picture.size.width >= size.width && picture.size.height >= size.height;
  };
  return *(std::partition_point(halvings_.begin() + 1, halvings_.end(), covers) - 1);
}

Picture Artwork::at_size(Size size) const { return resampled(smallest_covering(size), size); }

Field Artwork::outline_at_size(Size size) const {
  const float scale = std::sqrt(real(size.area()) / real(outlined_.area()));
  return rescaled(outline_, outline_.size().scaled(scale));
}

std::shared_ptr<const Artwork> shaped(const std::shared_ptr<const Artwork>& artwork,
                                      ArtworkShape shape) {
  constexpr float kMostRows = 900;  // It is done within a tick.
  constexpr float kSoftness = 0.45F;
  if (shape == ArtworkShape::kOwn) return artwork;
  const Picture whole = artwork->at_size(
      artwork->size().scaled(std::min(kMostRows / (2 * artwork->size().unit()), 1.0F)));
  const int side = std::min(whole.size.width, whole.size.height);
  Picture cut{shape == ArtworkShape::kRound ? Size{side, side} : whole.size};
  const Vec2 corner = cut.size.corner();
  for (int y = 0; y < cut.size.height; ++y) {
    const Colour* own = whole.row(y + (whole.size.height - cut.size.height) / 2) +
                        (whole.size.width - cut.size.width) / 2;
    for (int x = 0; x < cut.size.width; ++x) {
      const Vec2 at = cut.size.point_at(x, y);
      cut.row(y)[x] = faded(own[x], shape == ArtworkShape::kRound
                                        ? saturate((1 - length(at)) * cut.size.unit())
                                        : ease((corner.x - std::abs(at.x)) / kSoftness) *
                                              ease((corner.y - std::abs(at.y)) / kSoftness));
    }
  }
  return std::make_shared<Artwork>(artwork->name(), std::move(cut));
}

Field alpha_of(const Picture& picture) {
  return heats_of(picture, [](Colour pixel) { return pixel.alpha; });
}

}  // namespace emberscope
