#include "emberscope/engine/rendering/overlays.hpp"

#include <utility>

#include "emberscope/base/tick.hpp"

namespace emberscope {
namespace {

constexpr float kCoverSeconds = 7;
constexpr float kCoverFadeSeconds = 0.6F;

/// In the bottom left corner, clear of a title in the middle.
Placing cover_placing(Size cover, Size screen) {
  constexpr float kSize = 0.26F;
  constexpr float kMargin = 0.04F;  // Of the height.
  const float width = kSize * real(cover.width) / real(cover.height);
  const float from_left = (2 * kMargin + width) * real(screen.height) / real(screen.width);
  return {std::min(from_left - 1, 0.0F), 2 * kMargin + kSize - 1, kSize};
}

}  // namespace

void PlacedArtwork::place(const ArtworkRef& artwork, const Placing& placing, Size screen) {
  const bool same_artwork = std::exchange(artwork_, artwork) == artwork;
  if (!artwork) return;
  const Size own = artwork->size();
  const Size size =
      own.scaled(std::min(std::min(placing.size, 1.0F) * real(screen.height) / real(own.height),
                          real(screen.width) / real(own.width)));
  rect_ = {round_to_int(((1 + placing.x) * real(screen.width) - real(size.width)) / 2),
           round_to_int(((1 - placing.y) * real(screen.height) - real(size.height)) / 2), size};
  if (same_artwork && size == picture_->size) return;
  picture_ = std::make_shared<const Picture>(artwork->at_size(size));
  outline_.reset();
}

const Field& PlacedArtwork::outline() {
  if (!outline_) outline_ = artwork_->outline_at_size(rect_.size);
  return *outline_;
}

void Overlays::show_cover(ArtworkRef cover) {
  track_cover_ = std::move(cover);
  cover_seconds_ = 0;
}

void Overlays::dissolve_from(Picture picture) {
  earlier_ = std::make_shared<const Picture>(std::move(picture));
  dissolved_ = 0;
}

void Overlays::move_on(float kick) {
  constexpr float kDissolveSeconds = 0.5F;
  dissolved_ = faded_further(dissolved_, kDissolveSeconds);
  if (dissolved_ == 1) earlier_.reset();
  swell_ = mix(swell_, kick, kick > swell_ ? 0.7F : 0.3F);
  if (track_cover_) cover_seconds_ += kTickSeconds;
  if (cover_seconds_ > kCoverSeconds) show_cover(nullptr);
}

void Overlays::arrange(const ShowSettings& settings, Size screen) {
  count_ = 0;
  if (earlier_ && earlier_->size != screen) earlier_.reset();
  if (earlier_)
    shown_[count_++] = {
        earlier_.get(), {0, 0, screen}, static_cast<std::uint8_t>(255 * (1 - ease(dissolved_)))};
  const auto add = [&](PlacedArtwork& placed, const ArtworkRef& artwork, const Placing& placing,
                       float opacity) {
    placed.place(artwork, placing, screen);
    const auto level = static_cast<std::uint8_t>(round_to_int(255 * opacity));
    if (artwork && level > 0) shown_[count_++] = {&placed.picture(), *placed.rect(), level};
  };
  add(cover_, track_cover_, track_cover_ ? cover_placing(track_cover_->size(), screen) : Placing{},
      ease(std::min(cover_seconds_, kCoverSeconds - cover_seconds_) / kCoverFadeSeconds));
  const float side = 0.46F * real(std::min(screen.width, screen.height)) / real(screen.height);
  add(middle_cover_, card_.cover, {.size = side * (1 + 0.09F * swell_)},
      saturate(1 - 2 * card_.card_opacity));
  add(placed_card_, card_.card, {.size = 1}, card_.card_opacity);
  add(logo_, settings.logo.image, settings.logo.placing, settings.logo.opacity);

  const Caption& caption = settings.caption.text;
  Placing all_lines = settings.caption.placing;
  all_lines.size *= real(caption.lines);
  add(caption_, caption.lettering, all_lines, 1);
}

}  // namespace emberscope
