#include "emberscope/stages/stamp.hpp"

#include <utility>

#include "emberscope/base/tick.hpp"

namespace emberscope {
namespace {

constexpr float kStampFadeSeconds = 0.4F;

/// The row of `field` under row `y` of a stamp.
std::uint8_t* under(Field& field, const Rect& stamp, int y) {
  return field.row(stamp.top + y) + stamp.left;
}

std::uint8_t scaled_byte(std::uint8_t value, std::uint16_t in_256ths) {
  return static_cast<std::uint8_t>(static_cast<std::uint16_t>(value * in_256ths) >> 8U);
}

}  // namespace

void MessageBurner::start(std::shared_ptr<const Stamp> stamp) {
  stamp_ = std::move(stamp);
  age_ = 0;
  rect_ = {};
}

Rect MessageBurner::usual_place(Size field) const {
  if (!stamp_) return {};
  const Size own = stamp_->heat.size();
  const Size size = own.scaled(std::min(0.92F * real(field.width) / real(own.width),
                                        stamp_->height * real(field.height) / real(own.height)));
  return {(field.width - size.width) / 2, (field.height - size.height) / 2, size};
}

void MessageBurner::place(const Rect& rect) {
  if (std::exchange(rect_, rect).size == rect.size) return;
  heat_ = rescaled(stamp_->heat, rect.size);
  cover_ = rescaled(stamp_->cover, rect.size);
}

float MessageBurner::presence() const {
  if (!stamp_) return 0;
  return ease(std::min(age_, stamp_->seconds + 2 * kStampFadeSeconds - age_) / kStampFadeSeconds);
}

void MessageBurner::heat(Field& field) {
  if (!stamp_) return;
  age_ += kTickSeconds;
  // It smoulders while it is read, and flares as it is let go.
  const float flare = ease((age_ - stamp_->seconds - kStampFadeSeconds) / kStampFadeSeconds);
  const float smoulder = stamp_->smoulders ? 0.6F * ease(age_ / kStampFadeSeconds) : 0;
  const auto share = static_cast<std::uint16_t>(256 * mix(smoulder, 1.0F, flare));
  const int width = heat_->width();
  for (int y = 0; y < heat_->height(); ++y) {
    std::uint8_t* row = under(field, rect_, y);
    std::transform(row, row + width, heat_->row(y), row,
                   [share](std::uint8_t old, std::uint8_t heat) {
                     return std::max(old, scaled_byte(heat, share));
                   });
  }
  if (flare >= 1) stamp_.reset();
}

void MessageBurner::overlay(Field& shown) const {
  const auto share = static_cast<std::uint16_t>(256 * presence());
  const int width = heat_->width();
  for (int y = 0; y < heat_->height(); ++y) {
    std::uint8_t* row = under(shown, rect_, y);
    const std::uint8_t* heat = heat_->row(y);
    const std::uint8_t* cover = cover_->row(y);
    for (int x = 0; x < width; ++x) {
      const auto clear = static_cast<std::uint16_t>(256 - scaled_byte(cover[x], share));
      row[x] = std::max(scaled_byte(row[x], clear), scaled_byte(heat[x], share));
    }
  }
}

void MessageBurner::overlay(CoatPlanes& coat, bool dark_words) const {
  overlay(coat.tone);
  overlay(coat.lit);
  const auto share = static_cast<std::uint16_t>(256 * presence());
  const int around = dark_words ? 255 : 30;
  for (int y = 0; y < heat_->height(); ++y) {
    std::uint8_t* clear = under(coat.clear, rect_, y);
    const std::uint8_t* heat = heat_->row(y);
    const std::uint8_t* cover = cover_->row(y);
    for (int x = 0, end = heat_->width(); x < end; ++x) {
      const int margin = clear[x] + (around - clear[x]) * scaled_byte(cover[x], share) / 255;
      clear[x] = static_cast<std::uint8_t>(margin * (255 - scaled_byte(heat[x], share)) / 255);
    }
  }
}

}  // namespace emberscope
