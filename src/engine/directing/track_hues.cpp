#include "emberscope/engine/directing/track_hues.hpp"

#include "emberscope/model/scene/draw_scene.hpp"

namespace emberscope {
namespace {

Vec2 colour_of(const Scene& scene) { return scene.activity.get().value_or(Activity{}).colour; }

}  // namespace

Vec2 on_colour_wheel(Colour colour) {
  return (polar(colour.red, 0) + polar(colour.green, 1 / 3.0F) + polar(colour.blue, 2 / 3.0F)) *
         (1 / 255.0F);
}

TrackHues draw_hues(const Library& library, Random& random) {
  const SceneRef scene =
      draw_scene(library.scenes, random, [](const Scene& any) { return length(colour_of(any)); });
  const float fullest = scene ? hue_of(colour_of(*scene)) : 0;
  return {fullest + random.pick(std::array{-0.16F, 0.16F, 0.5F, 0.5F}), fullest};
}

std::optional<TrackHues> hues_of(const Artwork& cover) {
  constexpr int kHues = 36;
  constexpr Size kSamples{24, 24};
  const auto hue_at = [](auto place) { return real(place) / kHues; };
  std::array<float, kHues> shares{};
  for (const Colour pixel : cover.at_size(kSamples).pixels) {
    const Vec2 colour = on_colour_wheel(pixel);
    for (int hue = 0; hue < kHues; ++hue) {
      const float near = saturate(1 - 16 * std::abs(off_whole(hue_of(colour) - hue_at(hue))));
      shares[hue] += near * length(colour) / real(kSamples.area());
    }
  }
  const float most = std::ranges::max(shares);
  if (most < 0.015F) return std::nullopt;
  const float first = hue_at(std::ranges::max_element(shares) - shares.begin());
  for (int hue = 0; hue < kHues; ++hue) {
    if (std::abs(off_whole(hue_at(hue) - first)) < 0.12F) shares[hue] = 0;
  }
  const auto* const second = std::ranges::max_element(shares);
  return TrackHues{*second > 0.15F * most ? hue_at(second - shares.begin()) : first, first};
}

float turn_towards(const Scene& scene, float hue) {
  const Vec2 colour = colour_of(scene);
  if (length(colour) < 0.2F) return 0;
  // Fire and gold look wrong as soon as they are a little green.
  const bool is_warm = hue_of(colour) > 0 && hue_of(colour) < 0.17F;
  const float wanted = off_whole(hue - hue_of(colour));
  const float turn = is_warm ? std::clamp(wanted, -0.02F, 0.0F) : std::clamp(wanted, -0.06F, 0.06F);
  return nearest(100 * turn) / 100;
}

float hue_fit(const Scene& scene, float hue) {
  constexpr float kFitOfGrey = 0.15F;
  const Vec2 colour = colour_of(scene);
  const float miss = off_whole(hue - hue_of(colour) - turn_towards(scene, hue)) / 0.06F;
  return mix(kFitOfGrey, 0.003F + std::exp(-miss * miss), saturate(length(colour) / 0.3F));
}

}  // namespace emberscope
