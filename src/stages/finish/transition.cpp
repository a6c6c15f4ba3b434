#include "emberscope/stages/transition.hpp"

#include <array>

namespace emberscope {
namespace {

/// Smooth noise from about -1 to 1, made of a few plane waves.
class Raggedness {
 public:
  explicit Raggedness(std::uint64_t seed) {
    Random random{seed, Stream::kTransition};
    float frequency = 0.35F;
    for (PlaneWave& wave : waves_) {
      wave = {polar(frequency, random.unit()), random.unit(), 0.17F / frequency};
      frequency *= 1.42F;
    }
  }

  float operator()(Vec2 point) const {
    float sum = 0;
    for (const PlaneWave& wave : waves_)
      sum += wave.height * sine(dot(point, wave.crests) + wave.phase);
    return sum;
  }

  /// -1 or 1.
  float side() const { return waves_.front().phase < 0.5F ? -1.0F : 1.0F; }

 private:
  struct PlaneWave {
    Vec2 crests;
    float phase;
    float height;
  };

  std::array<PlaneWave, 8> waves_{};
};

// When a place changes, from 0 to 1. Places run from -1 to 1 across the screen, and `p` is the same
// point in size-free coordinates.

float from_below(Vec2 place, Vec2 p, const Raggedness& ragged) {
  return 0.5F + 0.22F * place.y + 0.26F * ragged(p * 1.3F);
}

float from_the_middle(Vec2 /*place*/, Vec2 p, const Raggedness& ragged) {
  return length(p) * (0.48F + 0.02F * ragged(p * 2));
}

float in_drips(Vec2 place, Vec2 p, const Raggedness& ragged) {
  return 0.5F - 0.27F * place.y + 0.22F * ragged({4 * p.x, 0.15F * p.y});
}

float in_streaks(Vec2 place, Vec2 p, const Raggedness& ragged) {
  return 0.5F + 0.35F * ragged.side() * place.x + 0.14F * ragged({0.25F * p.x, 4 * p.y});
}

float all_at_once(Vec2 /*place*/, Vec2 /*p*/, const Raggedness& /*ragged*/) { return 0; }

template <auto kOrder>
[[gnu::flatten]] void fill_order(SmoothMap& order, Vec2 corner, const Raggedness& ragged) {
  const Vec2 cell{2 / real(order.cells().width), 2 / real(order.cells().height)};
  order.fill([=](int column, int row) {
    const Vec2 place{(real(column) + 0.5F) * cell.x - 1, 1 - (real(row) + 0.5F) * cell.y};
    return kOrder(place, {place.x * corner.x, place.y * corner.y}, ragged);
  });
}

struct Recipe {
  int beats = 0;
  void (*fill)(SmoothMap&, Vec2, const Raggedness&) = nullptr;
  float span = 1;      ///< The latest that `fill` gives.
  float softness = 0;  ///< How long one pixel takes to change, in the same unit.
  std::int16_t lead = 0;
  std::uint8_t seam = 0;
};

constexpr std::array<Recipe, 7> kRecipes{{
    {},
    {},
    {.beats = 4, .fill = fill_order<from_below>, .softness = 0.07F, .lead = 8, .seam = 255},
    {.beats = 2, .fill = fill_order<from_the_middle>, .softness = 0.1F, .lead = 5, .seam = 255},
    {.beats = 4, .fill = fill_order<in_drips>, .softness = 0.08F, .lead = 28, .seam = 150},
    {.beats = 2, .fill = fill_order<in_streaks>, .softness = 0.14F, .lead = 10, .seam = 190},
    {.beats = 8, .fill = fill_order<all_at_once>, .span = 0, .softness = 1, .lead = 20},
}};

constexpr std::array<Entry, kRecipes.size()> kTransitionEntries{{
    {"auto", "One of the others, to suit the music"},
    {"cut", "At once"},
    {"burn", "The next scene burns through from below, over four beats"},
    {"ring", "A shock ring from the middle, over two beats"},
    {"melt", "The scene melts, its hottest parts first, over four beats"},
    {"wind", "A gust tears the scene away, over two beats"},
    {"fade", "A slow dissolve, over eight beats"},
}};

const Recipe& recipe_of(TransitionStyle style) { return kRecipes[static_cast<std::size_t>(style)]; }

SmoothMap order_of(TransitionStyle style, std::uint64_t shape, Size size) {
  SmoothMap order{size, 2 * coarse_cell(size)};
  recipe_of(style).fill(order, size.corner(), Raggedness{shape});
  return order;
}

}  // namespace

std::span<const Entry> transition_entries() { return kTransitionEntries; }

int beats_of(TransitionStyle style) { return recipe_of(style).beats; }

Transition::Transition(TransitionStyle style, int ticks, Random random, Size size)
    : style_(style), ticks_(ticks), shape_(random.bits()), order_(order_of(style, shape_, size)) {}

void Transition::resize(Size size) { order_ = order_of(style_, shape_, size); }

Departure Transition::departure(const SceneImage& leaving) const {
  const Recipe& recipe = recipe_of(style_);
  const float softness = recipe.softness * SmoothMap::kFull;
  const float first = -255 * real(recipe.lead);
  const float last = recipe.span * SmoothMap::kFull + softness;
  // Quick off the mark, so that the change is seen to start on its beat.
  const float share = real(tick_ + 1) / real(ticks_ + 1);
  const float eased = mix(share, share * (2 - share), 0.5F);
  return {leaving,
          order_,
          static_cast<std::int16_t>(mix(first, last, eased)),
          recipe.lead,
          static_cast<std::int16_t>(255 * 0x1p16F / softness),
          recipe.seam};
}

}  // namespace emberscope
