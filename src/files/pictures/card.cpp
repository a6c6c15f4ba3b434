#include "emberscope/files/pictures/card.hpp"

#include "emberscope/files/pictures/typeset.hpp"

namespace emberscope {
namespace {

/// How far a point lies outside a box with round corners, which is round the origin.
float outside_box(Vec2 point, Vec2 half_size, float radius) {
  const Vec2 past{std::abs(point.x) - half_size.x + radius,
                  std::abs(point.y) - half_size.y + radius};
  return length({std::max(past.x, 0.0F), std::max(past.y, 0.0F)}) - radius;
}

struct CardLine {
  Picture picture;
  float opacity;
};

Picture fitted(const Artwork& artwork, float height, float widest) {
  const Size own = artwork.size();
  return artwork.at_size(own.scaled(std::min(height / real(own.height), widest / real(own.width))));
}

std::vector<CardLine> lines_of_card(const Tags& tags, Size screen) {
  const float unit = real(std::min(screen.width, screen.height));
  const float widest = 0.88F * real(screen.width);
  std::vector<CardLine> lines;
  if (tags.cover) lines.push_back({fitted(*framed(*tags.cover), 0.54F * unit, widest), 1});
  const auto add_words = [&](const std::string& words, float line_height, float opacity) {
    const Caption caption = typeset_caption(words);
    const float height = unit * line_height * std::min(caption.lines, 1.6F);
    if (caption.lettering) lines.push_back({fitted(*caption.lettering, height, widest), opacity});
  };
  add_words(tags.title, tags.cover ? 0.115F : 0.19F, 1);
  add_words(tags.artist, tags.cover ? 0.075F : 0.1F, 0.72F);
  return lines;
}

}  // namespace

ArtworkRef framed(const Artwork& artwork, int pixels) {
  constexpr int kMargin = 50;
  constexpr float kRadius = 22;
  const Picture inner = fitted(artwork, real(pixels), real(pixels));
  const Vec2 half{real(inner.size.width) / 2, real(inner.size.height) / 2};
  Picture whole{{inner.size.width + 2 * kMargin, inner.size.height + 2 * kMargin}};
  for (int y = 0; y < whole.size.height; ++y) {
    for (int x = 0; x < whole.size.width; ++x) {
      const Vec2 point = Vec2{real(x - kMargin) + 0.5F, real(y - kMargin) + 0.5F} - half;
      const float outside = outside_box(point, half, kRadius);
      const Colour own = inner.row(std::clamp(
          y - kMargin, 0, inner.size.height - 1))[std::clamp(x - kMargin, 0, inner.size.width - 1)];
      const float shade = ease(1 - outside / kMargin);
      whole.row(y)[x] =
          laid_over(faded(own, saturate(0.5F - outside)), faded({}, 0.55F * shade * shade));
    }
  }
  return std::make_shared<Artwork>(artwork.name(), std::move(whole));
}

ArtworkRef track_card(const Tags& tags, Size screen) {
  Picture card{screen};
  std::ranges::fill(card.pixels, faded({}, 0.6F));
  const std::vector<CardLine> lines = lines_of_card(tags, screen);
  int top = screen.height;
  for (const CardLine& line : lines) top -= line.picture.size.height;
  top = std::max(top / 2, 0);
  for (const auto& [picture, opacity] : lines) {
    const int left = (screen.width - picture.size.width) / 2;
    for (int y = 0; y < picture.size.height && top < screen.height; ++y, ++top) {
      Colour* under = card.row(top) + left;
      for (int x = 0; x < picture.size.width; ++x)
        under[x] = laid_over(faded(picture.row(y)[x], opacity), under[x]);
    }
  }
  return std::make_shared<Artwork>(tags.title, std::move(card));
}

}  // namespace emberscope
