#include "emberscope/engine/rendering/steering.hpp"

#include "emberscope/stages/wave.hpp"

namespace emberscope {
namespace {

/// What a steered flame does to its scene. The factors multiply the scene's own values.
struct FlameStyle {
  float facing = 0;
  Draught draught = Draught::kCalm;
  float pace = 1;
  float cooling = 1;
  float reach = 1;
  float heat = 1;
  float reheat = 1;
  std::string_view particles = "none";
};

/// By their Burn.
constexpr std::array<FlameStyle, 3> kClassicStyles{{
    {.draught = Draught::kRising},
    {.draught = Draught::kRising,
     .pace = 0.42F,
     .cooling = 1.1F,
     .heat = 0.74F,
     .particles = "embers"},
    // Dividing by five takes a fifth of the heat each tick, so most of that is given back.
    {.draught = Draught::kRising,
     .pace = 2.1F,
     .cooling = 0.1F,
     .reheat = 1.212F,
     .particles = "cinders"},
}};

struct NamedStyle {
  std::string_view flame;
  FlameStyle style;
};

constexpr std::array kOtherStyles{
    NamedStyle{"up-left", {.facing = 0.125F, .draught = Draught::kRising}},
    NamedStyle{"up-right", {.facing = -0.125F, .draught = Draught::kRising}},
    NamedStyle{"fade", {.cooling = 2}},
    NamedStyle{"water", {.draught = Draught::kUpAndDown}},
    NamedStyle{"curtains", {.draught = Draught::kSideways}},
    NamedStyle{"jaws", {.draught = Draught::kClosing}},
    NamedStyle{"skyline", {.draught = Draught::kStraight, .reach = 2}},
    NamedStyle{"streaks", {.reach = 8}},
    NamedStyle{"blocks", {.reach = 4, .reheat = 1.06F}},
};

float facing_of(Heading heading) {
  switch (heading) {
    case Heading::kDown: return 0.5F;
    case Heading::kLeft: return 0.25F;
    case Heading::kRight: return -0.25F;
    case Heading::kUp: break;
  }
  return 0;
}

FlameStyle style_of(Mode mode) {
  const Flame& flame = flames()[mode.index];
  if (flame.heading) {
    FlameStyle style = kClassicStyles[static_cast<std::size_t>(flame.burn)];
    style.facing = facing_of(*flame.heading);
    return style;
  }
  const auto* named = std::ranges::find(kOtherStyles, flame.entry.name, &NamedStyle::flame);
  return named == kOtherStyles.end() ? FlameStyle{} : named->style;
}

FlameStyle style_of(const Look& look) {
  return look.flame.steer ? style_of(look.flame.mode) : FlameStyle{};
}

Mode wave_named(std::string_view name) {
  const auto found =
      std::ranges::find(waves(), name, [](const Wave& wave) { return wave.entry.name; });
  return {static_cast<std::size_t>(found - waves().begin())};
}

/// In a scene whose warp does not rise, the draught draws each line out into a trail, and the
/// stencil blurs the trails into fog. Shorter and hotter ones are flames.
void shorten_trails(AnimatedLook& look) {
  look.draught_share = 0.7F;
  look.flame.cooling = 1.4F * look.flame.cooling + 1.2F * look.pace;
  look.reheat *= 1.006F;
  for (PenSettings* pen : {&look.wave.pen, &look.wave2.pen}) pen->width *= 1.3F;
}

/// Ink comes in drops, which a draught carries off the screen before the next ones fall. So the
/// draught is gentler, and burners on the edge that it comes from bring more.
void keep_ink_coming(AnimatedLook& look) {
  look.draught_share = 0.35F;
  look.reheat *= 1.002F;
  look.wave.pen.width *= 1.3F;
  if (look.wave2.mode != Mode{}) return;
  look.wave2.mode = wave_named("burners");
  look.wave2.pen = {.size = 1.7F, .y = -0.95F, .width = 0.9F, .heat = look.wave.pen.heat};
}

/// A pattern takes time to grow, and the stencil wears it down.
void keep_pattern(AnimatedLook& look) {
  look.draught_share = 0.2F;
  look.reaction.strength *= 2;
  look.reaction.size = std::max(look.reaction.size, 1.7F);
}

}  // namespace

void Steering::apply(AnimatedLook& look, Size field) const {
  const FlameStyle style = style_of(look);
  const WarpKind warp = warps()[look.warp.mode.built_in.index].kind;
  const bool rises = warp == WarpKind::kRising || warp == WarpKind::kBuoyant;
  // Across a wide screen the fire has farther to go.
  const float length = field.corner(facing_).y / field.corner().y;

  const float is_wide = saturate(1.3F * (field.corner().x - 1));
  look.facing =
      facing_ - is_wide * (0.25F - copyings()[look.copies.mode.index].lean) * sine(facing_);
  look.draught = style.draught == Draught::kRising && rises ? Draught::kCalm : style.draught;
  look.pace *= style.pace;
  look.reheat = 1 + (style.reheat - 1) * mix(1.0F, length, 0.09F);
  look.flame.cooling *= style.cooling * style.pace / length;
  look.flame.reach = std::min(look.flame.reach * style.reach, kLongestReach);
  for (float* heat : {&look.wave.pen.heat, &look.wave2.pen.heat, &look.edge.heat, &look.drums.heat})
    *heat *= style.heat;
  look.adapted = look.flame.adapt &&
                 (style.draught == Draught::kRising || style.draught == Draught::kStraight);
  if (look.adapted && look.reaction.mode != kNone) {
    keep_pattern(look);
  } else if (look.adapted && warp == WarpKind::kStirred) {
    keep_ink_coming(look);
  } else if (look.adapted && !rises) {
    shorten_trails(look);
  }
  look.particles.pen.width = 1.3F;
  look.particles.mode = wave_named(style.particles);
}

void Steering::advance(const Look& look) {
  const float wanted = style_of(look).facing;
  const float gap = off_whole(wanted - facing_);
  // A critically damped spring, which is all but there in 0.7 s.
  speed_ += 0.012F * gap - 0.22F * speed_;
  facing_ += speed_;
  if (std::abs(gap) < 1e-4F) snap(look);
}

void Steering::snap(const Look& look) {
  facing_ = style_of(look).facing;
  speed_ = 0;
}

bool is_written_upright(const Look& look) {
  return style_of(look.flame.mode).facing == 0 && !look.warp.mode.table;
}

}  // namespace emberscope
