#include "emberscope/engine/rendering/overlays.hpp"

#include <utility>

#include "emberscope/base/tick.hpp"
#include "engine/rendering/layout.hpp"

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

void Overlays::show_cover(ArtworkRef cover) {
  track_cover_ = std::move(cover);
  cover_seconds_ = 0;
}

void Overlays::show_photo(ArtworkRef photo) {
  photo_.let_go();
  if (photo) drift_turns_ = fraction(drift_turns_ + 0.382F);
  coming_photo_ = std::move(photo);
}

void Overlays::show_lyrics(ShowLyrics lyrics) {
  if (lyrics.line != lyrics_.line) lyric_.let_go();
  lyrics_ = std::move(lyrics);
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
  photo_.move_on();
  lyric_.move_on();
}

void Overlays::arrange(const ShowSettings& settings, Size screen, MessageBurner& message) {
  const Caption& caption = settings.caption.text;
  Placing all_lines = settings.caption.placing;
  all_lines.size *= caption.lines;
  caption_.place(caption.lettering, all_lines, screen);
  place_logo(settings.logo, screen);
  place_covers(screen);

  // Rooms are kept between two photos and two lines, so that nothing jumps when one comes.
  const bool has_photos = !settings.photos.folder.path.empty();
  const bool large = settings.photos.frame() == PhotoFrame::kLarge;
  const Rect for_lyrics =
      lyrics_room(screen, (has_photos && large) || card_.cover, caption_.rect(), logo_.rect());
  const auto lyrics = lyrics_.in_track ? std::optional{for_lyrics} : std::nullopt;
  const Rect for_photo = photo_room(screen, large, logo_.rect(), {caption_.rect(), lyrics});
  const auto photos = has_photos ? std::optional{for_photo} : std::nullopt;
  place_lyrics(for_lyrics, screen);
  place_photo(for_photo, settings.photos.seconds);

  count_ = 0;
  if (earlier_ && earlier_->size != screen) earlier_.reset();
  if (earlier_)
    shown_[count_++] = {
        earlier_.get(), {0, 0, screen}, static_cast<std::uint8_t>(255 * (1 - ease(dissolved_)))};
  for (const Overlay& photo : photo_.overlays()) add(photo);
  add(cover_.overlay(
      ease(std::min(cover_seconds_, kCoverSeconds - cover_seconds_) / kCoverFadeSeconds)));
  add(middle_cover_.overlay(saturate(1 - 4 * card_.card_opacity)));
  add(placed_card_.overlay(card_.card_opacity));
  add(logo_.overlay(settings.logo.opacity));
  place_message(
      message,
      room_for_words(message.usual_place(screen), screen, {caption_.rect(), lyrics},
                     {caption_.rect(), lyrics, logo_.rect(), photos, middle_cover_.rect()}));
  add(message_.overlay(message.presence()));
  add(caption_.overlay());
  add(next_lyric_.overlay(0.8F * (1 - card_.card_opacity)));
  for (const Overlay& line :
       card_.card_opacity < 0.5F ? lyric_.overlays() : std::array<Overlay, 2>{})
    add(line);
}

void Overlays::add(const Overlay& overlay) {
  if (overlay.picture != nullptr && overlay.opacity > 0) shown_[count_++] = overlay;
}

void Overlays::place_logo(const LogoSettings& logo, Size screen) {
  if (std::exchange(shaped_from_, {logo.image, logo.shape}) != shaped_from_)
    shaped_logo_ =
        logo.image ? shaped(logo.image, static_cast<ArtworkShape>(logo.shape.index)) : nullptr;
  logo_.place(shaped_logo_, logo.placing, screen);
}

void Overlays::place_covers(Size screen) {
  cover_.place(track_cover_, track_cover_ ? cover_placing(track_cover_->size(), screen) : Placing{},
               screen);
  const float side = 0.46F * real(std::min(screen.width, screen.height)) / real(screen.height);
  middle_cover_.place(card_.cover, {.size = side * (1 + 0.09F * swell_)}, screen);
  placed_card_.place(card_.card, {.size = 1}, screen);
}

/// It stays whole, since it drifts only within the margin that it leaves.
void Overlays::place_photo(const Rect& room, float seconds) {
  if (!coming_photo_) return;
  const Size own = coming_photo_->size();
  Rect rect =
      fitted_within(own, room, 0.92F * real(fitted_within(own, room).size.width) / real(own.width));
  const Vec2 way = polar(2 * saturate(photo_.seconds_shown() / seconds) - 1, drift_turns_);
  rect.left += round_to_int(way.x * real(std::min(rect.left - room.left, room.size.width / 16)));
  rect.top += round_to_int(way.y * real(std::min(rect.top - room.top, room.size.height / 16)));
  photo_.place(coming_photo_, rect);
}

void Overlays::place_lyrics(const Rect& room, Size screen) {
  constexpr float kEmShare = 0.1F;  // Of the screen's shorter side.
  const float scale = kEmShare * 2 * screen.unit() / ShowLyrics::kEmPixels;
  const int upper = lyrics_.with_next ? room.size.height * 2 / 3 : room.size.height;
  const auto place = [&](auto& placed, const ArtworkRef& line, const Rect& part, float size) {
    placed.place(line, line ? fitted_within(line->size(), part, size) : Rect{});
  };
  place(lyric_, lyrics_.sung, {room.left, room.top, {room.size.width, upper}}, scale);
  place(next_lyric_, lyrics_.next,
        {room.left, room.top + upper, {room.size.width, room.size.height - upper}}, 0.6F * scale);
}

/// Letters of the scene's own fire would be under any picture, so there they are lettered too.
void Overlays::place_message(MessageBurner& message, const Rect& room) {
  const StampRef& stamp = message.stamp();
  if (!stamp) return message_.place(nullptr, {});
  const Rect rect = fitted_within(stamp->heat.size(), room);
  message.place(rect);
  const bool is_hidden =
      std::ranges::any_of(shown().subspan(dissolving().size()),
                          [&](const Overlay& picture) { return overlaps(rect, {picture.place}); });
  if (!stamp->lettering || (stamp->is_of_fire && !is_hidden)) return message_.place(nullptr, {});
  const Size size =
      stamp->lettering->size().scaled(real(rect.size.width) / real(stamp->heat.width()));
  message_.place(stamp->lettering, {rect.left + (rect.size.width - size.width) / 2,
                                    rect.top + (rect.size.height - size.height) / 2, size});
}

std::array<std::optional<HotOutline>, 4> Overlays::flames(const ShowSettings& settings) {
  const auto round = [](PlacedArtwork& placed, float heat) -> std::optional<HotOutline> {
    const std::optional<Rect> rect = placed.rect();
    if (heat == 0 || !rect) return std::nullopt;
    return HotOutline{&placed.outline(), *rect, std::sqrt(heat), true};
  };
  return {round(logo_, settings.logo.heat * settings.logo.opacity),
          round(caption_, settings.caption.style.finish() == WordFinish::kFire ? 1 : 0),
          photo_.flames(), lyric_.flames()};
}

}  // namespace emberscope
