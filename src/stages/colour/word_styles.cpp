#include "emberscope/stages/word_styles.hpp"

#include "emberscope/stages/artwork.hpp"
#include "emberscope/stages/stamp.hpp"

namespace emberscope {
namespace {

constexpr int kGlowMargin = 30;
constexpr Colour kWhiteInk = rgb(255, 255, 255);

Picture with_margin(const Picture& picture, int margin) {
  Picture wider{{picture.size.width + 2 * margin, picture.size.height + 2 * margin}};
  std::ranges::fill(wider.pixels, kClear);
  for (int y = 0; y < picture.size.height; ++y)
    std::copy_n(picture.row(y), picture.size.width, wider.row(y + margin) + margin);
  return wider;
}

/// Each row is averaged over a reach to either side, and becomes a column.
Field smeared_and_turned(const Field& field, int reach) {
  Field turned{{field.height(), field.width()}};
  for (int y = 0; y < field.height(); ++y) {
    const std::uint8_t* row = field.row(y);
    for (int x = -reach, sum = 0; x < field.width(); ++x) {
      sum +=
          (x + reach < field.width() ? row[x + reach] : 0) - (x > reach ? row[x - reach - 1] : 0);
      if (x >= 0) turned.row(x)[y] = static_cast<std::uint8_t>(sum / (2 * reach + 1));
    }
  }
  return turned;
}

/// It spreads twice as far as `reach`.
Field softened_shape(const Picture& picture, int reach) {
  Field shape = alpha_of(picture);
  for (int pass = 0; pass < 4; ++pass) shape = smeared_and_turned(shape, reach);
  return shape;
}

void put_under(Picture& picture, const Field& shape, Colour colour, float gain, float most) {
  for (int y = 0; y < shape.height(); ++y) {
    for (int x = 0; x < shape.width(); ++x) {
      if (shape.row(y)[x] == 0) continue;
      const float share = most * saturate(gain * real(shape.row(y)[x]) / 255);
      picture.row(y)[x] = laid_over(picture.row(y)[x], faded(colour, share));
    }
  }
}

/// `stops` run down each line.
Picture with_gradient(Picture letters, int lines, std::initializer_list<Colour> stops) {
  const Colours colours = spread_colours(stops);
  for (int y = 0; y < letters.size.height; ++y) {
    // Letters fill only the middle of a line.
    const float down =
        saturate((fraction(real(y * lines) / real(letters.size.height)) - 0.2F) / 0.62F);
    const Colour colour = colours[round_to_int(255 * down)];
    std::transform(letters.row(y), letters.row(y + 1), letters.row(y),
                   [colour](Colour pixel) { return tinted(pixel, colour); });
  }
  return letters;
}

/// Edges that face the top left shine, and the others are shaded.
void bevel(Picture& letters) {
  const Field height = softened_shape(letters, 2);
  for (int y = 0; y < height.height(); ++y) {
    for (int x = 0; x < height.width(); ++x) {
      Colour& pixel = letters.row(y)[x];
      if (pixel.alpha == 0) continue;
      const float slope = real(height.at(x + 1, y + 1) - height.at(x - 1, y - 1)) / 130;
      const std::uint8_t level = slope > 0 ? pixel.alpha : 0;
      const std::uint8_t alpha = pixel.alpha;
      pixel = mix_colours(pixel, rgb(level, level, level), 0.75F * saturate(std::abs(slope)));
      pixel.alpha = alpha;
    }
  }
}

Picture metal_letters(const Picture& letters, int lines, Colour metal) {
  const auto lighter = [metal](float share) { return mix_colours(metal, kWhiteInk, share); };
  const auto darker = [metal](float share) { return mix_colours(metal, rgb(70, 24, 0), share); };
  Picture plated = with_gradient(
      letters, lines, {lighter(0.8F), lighter(0.5F), metal, darker(0.45F), metal, lighter(0.55F)});
  bevel(plated);
  return with_shadow(with_dark_rim(plated));
}

Picture neon_letters(const Picture& letters, Colour gas) {
  Picture lit = with_margin(with_gradient(letters, 1, {mix_colours(gas, kWhiteInk, 0.85F)}),
                            kGlowMargin + 10);
  const Field near = softened_shape(lit, 3);
  const Field far = softened_shape(lit, 18);
  put_under(lit, near, gas, 3, 1);
  put_under(lit, far, gas, 1.5F, 0.75F);
  put_under(lit, far, {}, 5, 0.8F);
  return lit;
}

}  // namespace

std::span<const Entry> word_finish_entries() {
  static constexpr std::array kEntries{
      Entry{"fire", "Letters in flames"}, Entry{"neon", "Glowing tubes"},
      Entry{"gold", "Polished metal"}, Entry{"plain", "One colour, with a dark rim"}};
  return kEntries;
}

std::span<const Entry> word_colour_entries() {
  static constexpr std::array kEntries{Entry{"auto", "The style's own"},
                                       Entry{"white"},
                                       Entry{"yellow"},
                                       Entry{"orange"},
                                       Entry{"red"},
                                       Entry{"pink"},
                                       Entry{"violet"},
                                       Entry{"blue"},
                                       Entry{"green"}};
  return kEntries;
}

std::optional<Colour> word_colour(std::size_t index) {
  constexpr std::array kColours{rgb(245, 245, 250), rgb(255, 224, 60), rgb(255, 146, 40),
                                rgb(255, 58, 52),   rgb(255, 82, 178), rgb(176, 110, 255),
                                rgb(64, 176, 255),  rgb(72, 226, 116)};
  return index == 0 ? std::nullopt : std::optional{kColours[index - 1]};
}

Picture finished_letters(const Picture& letters, int lines, WordFinish finish,
                         std::optional<Colour> colour) {
  switch (finish) {
    case WordFinish::kFire:
      return with_shadow(with_dark_rim(
          colour ? with_gradient(letters, lines,
                                 {*colour, *colour, mix_colours(*colour, kWhiteInk, 0.85F)})
                 : with_gradient(letters, lines,
                                 {rgb(255, 96, 24), rgb(255, 190, 48), rgb(255, 250, 214)})));
    case WordFinish::kNeon: return neon_letters(letters, colour.value_or(rgb(255, 48, 170)));
    case WordFinish::kGold:
      return metal_letters(letters, lines, colour.value_or(rgb(250, 190, 54)));
    case WordFinish::kPlain: break;
  }
  return with_dark_rim(with_gradient(letters, lines, {colour.value_or(kWhiteInk)}));
}

Colour tinted(Colour letter, Colour colour) {
  const bool is_emoji = letter.red != letter.green || letter.green != letter.blue;
  if (is_emoji) return letter;
  const auto channel = [&](int level) {
    return static_cast<std::uint8_t>(level * letter.red / 255);
  };
  return {channel(colour.blue), channel(colour.green), channel(colour.red), letter.alpha};
}

Picture with_dark_rim(const Picture& letters) {
  Picture rimmed = with_margin(letters, kOutlineMargin);
  put_under(rimmed, outline_of(alpha_of(letters)), {}, 1, 0.75F);
  return rimmed;
}

Picture with_shadow(const Picture& letters) {
  Picture shaded = with_margin(letters, kGlowMargin - kOutlineMargin);
  put_under(shaded, softened_shape(shaded, 12), {}, 1.6F, 0.55F);
  return shaded;
}

}  // namespace emberscope
