#include "engine/rendering/layout.hpp"

namespace emberscope {
namespace {

/// By shares of the screen's width and height.
Rect part_of_screen(Size screen, Vec2 from, Vec2 to) {
  const auto pixel = [](float share, int whole) { return round_to_int(share * real(whole)); };
  return {pixel(from.x, screen.width),
          pixel(from.y, screen.height),
          {pixel(to.x - from.x, screen.width), pixel(to.y - from.y, screen.height)}};
}

/// The tallest strip across `within` that is clear.
Rect clear_strip(const Rect& within, Taken taken) {
  Rect tallest{within.left, within.top, {within.size.width, 0}};
  const auto try_from = [&](int top) {
    Rect strip{within.left, top, {within.size.width, within.bottom() - top}};
    for (const std::optional<Rect>& other : taken) {
      if (other && overlaps(strip, {other})) strip.size.height = other->top - top;
    }
    if (top >= within.top && strip.size.height > tallest.size.height) tallest = strip;
  };
  try_from(within.top);
  for (const std::optional<Rect>& other : taken) {
    if (other) try_from(other->bottom());
  }
  return tallest;
}

Rect foot_of(const Rect& strip, int most_height) {
  const int height = std::min(strip.size.height, most_height);
  return {strip.left, strip.bottom() - height, {strip.size.width, height}};
}

}  // namespace

bool overlaps(const Rect& rect, Taken taken) {
  return std::ranges::any_of(taken, [&](const std::optional<Rect>& other) {
    return other && other->left < rect.right() && rect.left < other->right() &&
           other->top < rect.bottom() && rect.top < other->bottom();
  });
}

Rect fitted_within(Size own, const Rect& room, float scale) {
  const Size size = own.scaled(std::min(
      {scale, real(room.size.width) / real(own.width), real(room.size.height) / real(own.height)}));
  return {room.left + (room.size.width - size.width) / 2,
          room.top + (room.size.height - size.height) / 2, size};
}

Rect lyrics_room(Size screen, bool under_photos, const std::optional<Rect>& caption,
                 const std::optional<Rect>& logo) {
  const Rect wanted = under_photos ? part_of_screen(screen, {0.03F, 0.75F}, {0.97F, 0.99F})
                                   : part_of_screen(screen, {0.03F, 0.46F}, {0.97F, 0.86F});
  return room_for_words(wanted, screen, {caption}, {caption, logo});
}

Rect photo_room(Size screen, bool large, const std::optional<Rect>& logo, Taken words) {
  const bool logo_is_left = logo && logo->left + logo->right() < screen.width;
  const float left = logo_is_left ? 0.58F : 0;
  const Rect wanted = large ? part_of_screen(screen, {0, 0}, {1, 1})
                            : part_of_screen(screen, {left, 0}, {left + 0.42F, 0.5F});
  const Rect strip = clear_strip(wanted, words);
  return 2 * strip.size.height >= wanted.size.height ? strip : wanted;
}

Rect room_for_words(const Rect& wanted, Size screen, Taken words, Taken all) {
  if (!overlaps(wanted, all)) return wanted;
  const Rect margins = part_of_screen(screen, {0, 0.02F}, {1, 0.98F});
  const Rect column{wanted.left, margins.top, {wanted.size.width, margins.size.height}};
  const int least = std::min(wanted.size.height, screen.height / 7);
  if (Rect strip = clear_strip(column, all); strip.size.height >= least) {
    const int height = std::min(strip.size.height, wanted.size.height);
    return {strip.left,
            std::clamp(wanted.top, strip.top, strip.bottom() - height),
            {strip.size.width, height}};
  }
  const Rect strip = clear_strip(column, words);
  return strip.size.height >= least / 2
             ? foot_of(strip, std::min(wanted.size.height, screen.height / 3))
             : wanted;
}

}  // namespace emberscope
