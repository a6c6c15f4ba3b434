#include "emberscope/engine/rendering/unmirrored_fire.hpp"

#include <cmath>

#include "emberscope/base/tick.hpp"

namespace emberscope {
namespace {

/// By then even heat that never cools has been faded out.
constexpr float kAfterglowSeconds = 4;

/// The scene's own cooling suits its waves, and a DOOM fire would bring its own bed of coals.
AnimatedLook for_small_flames(AnimatedLook look, float least_cooling) {
  look.flame.cooling = std::max(look.flame.cooling, least_cooling * look.pace);
  const FlameKind kind = flames()[look.flame.mode.index].kind;
  if (kind == FlameKind::kDoom || kind == FlameKind::kDoomPsx) {
    look.flame.mode = classic_flame(Heading::kUp, Burn::kPlain);
  }
  return look;
}

/// In tongues that wander along the shape, since an even heat would only leave a smear.
void give_off_heat(Field& field, const HotOutline& source, float seconds) {
  const Field& outline = *source.outline;
  const Rect& around = source.around;
  const float heat = source.heat;
  const Rect place{around.left + (around.size.width - outline.width()) / 2,
                   around.top + (around.size.height - outline.height()) / 2, outline.size()};
  const float tongues_a_pixel = 7 / field.size().unit();
  const int first = std::max(place.left, 0);
  const int end = std::min(place.right(), field.width());
  for (int y = std::max(place.top, 0); y < std::min(place.bottom(), field.height()); ++y) {
    const float sway = 0.3F * sine(0.3F * tongues_a_pixel * real(y) + 0.9F * seconds);
    const std::uint8_t* __restrict shape = outline.row(y - place.top);
    std::uint8_t* __restrict row = field.row(y);
    for (int x = first; x < end; ++x) {
      const float along = tongues_a_pixel * real(x) + sway;
      const float tongue = sine(along + 0.7F * seconds) * sine(0.37F * along - 1.1F * seconds);
      const float level = real(shape[x - place.left]) * heat * (0.58F + 0.42F * tongue);
      row[x] = std::max(row[x], static_cast<std::uint8_t>(level));
    }
  }
}

}  // namespace

void UnmirroredFire::advance(const AnimatedLook& scene, const SignalSource& source,
                             std::span<const std::optional<HotOutline>> outlines) {
  constexpr float kWarpFadeSeconds = 1;
  const bool fed =
      words_.stamp() || std::ranges::any_of(outlines, &std::optional<HotOutline>::has_value);
  const bool stays =
      std::ranges::any_of(outlines, [](const auto& outline) { return outline && outline->stays; });
  if (!fed && (!fire_ || fire_->seconds_unfed >= kAfterglowSeconds)) return fire_.reset();
  const bool lighting = !fire_;
  Fire& fire = lighting ? fire_.emplace(size_) : *fire_;
  const AnimatedLook look = for_small_flames(scene, stays ? 8 : 2.5F);
  fire.seconds_unfed = fed ? 0 : fire.seconds_unfed + kTickSeconds;
  fire.seconds = std::fmod(fire.seconds + look.pace * kTickSeconds, real(kTimeWrap));

  fire.flame.burn(fire.planes, look, source.audio, false);
  fire.warp.move(fire.planes, nullptr, look, source, lighting ? 0 : kWarpFadeSeconds);
  words_.heat(fire.planes.heat);
  for (const std::optional<HotOutline>& outline : outlines) {
    if (outline) give_off_heat(fire.planes.heat, *outline, fire.seconds);
  }
}

void UnmirroredFire::resize(Size size) {
  size_ = size;
  if (!fire_) return;
  fire_->planes.resize(size);
  fire_->warp.resize(size);
}

void UnmirroredFire::overlay(Field& shown) const {
  lighten(shown, fire_->planes.heat, ease(kAfterglowSeconds - fire_->seconds_unfed));
  if (words_.stamp() && words_.stamp()->is_of_fire) words_.overlay(shown);
}

void UnmirroredFire::overlay(CoatPlanes& coat, bool dark_words) const {
  cover_with(coat, fire_->planes.heat, ease(kAfterglowSeconds - fire_->seconds_unfed));
  if (words_.stamp() && words_.stamp()->is_of_fire) words_.overlay(coat, dark_words);
}

}  // namespace emberscope
