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

constexpr std::array<FlameStyle, kFlamesPerHeading> kClassicStyles{{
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

FlameStyle style_of(const Look& look) {
  if (!look.flame.steer) return {};
  const std::size_t classic = look.flame.mode.index - classic_flame(Heading::kUp, 0).index;
  if (classic < kHeadingNames.size() * kFlamesPerHeading) {
    constexpr std::array kFacings{0.0F, 0.5F, 0.25F, -0.25F};
    FlameStyle style = kClassicStyles[classic % kFlamesPerHeading];
    style.facing = kFacings[classic / kFlamesPerHeading];
    return style;
  }
  const auto* named = std::ranges::find(kOtherStyles, flames()[look.flame.mode.index].entry.name,
                                        &NamedStyle::flame);
  return named == kOtherStyles.end() ? FlameStyle{} : named->style;
}

}  // namespace

void Steering::apply(AnimatedLook& look, Size field) const {
  const FlameStyle style = style_of(look);
  const WarpKind warp = warps()[look.warp.mode.built_in.index].kind;
  const bool rises = warp == WarpKind::kRising || warp == WarpKind::kBuoyant;
  // Across a wide screen the fire has farther to go.
  const float length = field.corner(facing_).y / field.corner().y;

  look.facing = facing_;
  look.draught = style.draught == Draught::kRising && rises ? Draught::kCalm : style.draught;
  look.pace *= style.pace;
  look.reheat = 1 + (style.reheat - 1) * mix(1.0F, length, 0.09F);
  look.flame.cooling *= style.cooling * style.pace / length;
  look.flame.reach = std::min(look.flame.reach * style.reach, kLongestReach);
  for (float* heat : {&look.wave.pen.heat, &look.wave2.pen.heat, &look.edge.heat})
    *heat *= style.heat;
  look.particles.pen.width = 1.3F;
  const auto particles =
      std::ranges::find(waves(), style.particles, [](const Wave& wave) { return wave.entry.name; });
  look.particles.mode = {static_cast<std::size_t>(particles - waves().begin())};
}

void Steering::advance(const Look& look) {
  const float wanted = style_of(look).facing;
  const float gap = wanted - facing_ - nearest(wanted - facing_);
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
  Look steered = look;
  steered.flame.steer = true;
  return style_of(steered).facing == 0 && !look.warp.mode.table;
}

}  // namespace emberscope
