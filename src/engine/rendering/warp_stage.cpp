#include "emberscope/engine/rendering/warp_stage.hpp"

namespace emberscope {
namespace {

FluidForces buoyant_forces(const AnimatedLook& look, const AudioFrame& audio) {
  const float lift = 0.0013F * (1 + 0.9F * audio.pulse + 0.5F * audio.bass);
  return {.lift = polar(lift, look.facing + 0.25F), .curl = 0.2F, .drag = 0.03F};
}

/// Beats throw hot ink outward and draw it back by turns. The bass drives it round, the other way
/// in each bar.
FluidForces stirred_forces(const AudioFrame& audio) {
  const float way = audio.bars.count % 2 == 0 ? 1 : -1;
  return {.burst = (audio.beats.count % 2 == 0 ? 0.002F : -0.0017F) * audio.pulse,
          .twist = way * (0.0002F + 0.0007F * audio.bass),
          .curl = 0.06F,
          .drag = 0.011F};
}

void carry(Planes& planes, const Mesh& for_heat, const Mesh& for_dyes) {
  warp(planes.heat, planes.scratch, for_heat, std::exchange(planes.due, {}));
  std::swap(planes.heat, planes.scratch);
  if (!planes.dyed) return;
  for (Field& dye : planes.dyed->dyes) {
    warp(dye, planes.dyed->scratch, for_dyes, planes.dyed->due);
    std::swap(dye, planes.dyed->scratch);
  }
  planes.dyed->due = {};
}

void carry(Planes& planes, const WarpTable& table) {
  const auto carry_one = [&](Field& plane, Field& scratch) {
    warp(plane, scratch, table);
    std::swap(plane, scratch);
  };
  carry_one(planes.heat, planes.scratch);
  if (!planes.dyed) return;
  for (Field& dye : planes.dyed->dyes) carry_one(dye, planes.dyed->scratch);
}

}  // namespace

void WarpStage::move(Planes& planes, const Reaction* reaction, const AnimatedLook& look,
                     const SignalSource& source, float fade_seconds) {
  const Field& field = planes.heat;
  const AudioFrame& audio = source.audio;
  const WarpSettings& settings = look.warp;
  const WarpKind kind = warps()[settings.mode.built_in.index].kind;
  if (kind == WarpKind::kBuoyant || kind == WarpKind::kStirred) {
    constexpr float kLongestStep = 3;
    if (!air_) air_.emplace(field.size());
    FluidForces forces =
        kind == WarpKind::kBuoyant ? buoyant_forces(look, audio) : stirred_forces(audio);
    forces.ticks = std::min(settings.speed * look.pace, kLongestStep);
    forces.centre = look.pose().on_screen({}, field.size());
    air_->advance(field, forces);
  } else {
    air_.reset();
  }
  if (kind == WarpKind::kFormula) run_formulas(field.size(), look, source);

  const float drive = look.pace * (1 + settings.pulse * audio.pulse);
  const Motion motion{.warp = settings.mode.built_in,
                      .strength = settings.strength * drive,
                      .speed = settings.speed * look.pace,
                      .pose = look.pose(),
                      .zoom = look.zoom + 0.01F * settings.zoom * look.pace,
                      .draught = look.draught,
                      .draught_strength = drive * look.draught_share,
                      .air = air(),
                      .slopes = look.reaction.kind() == ReactionKind::kPaint ? reaction : nullptr,
                      .slope_strength = look.reaction.strength * drive,
                      .formula = kind == WarpKind::kFormula ? &formula_flow_ : nullptr};
  if (const Mesh* mesh = mesh_.advance(motion, fade_seconds)) {
    if (planes.dyed) halve(*mesh, dye_mesh_);
    carry(planes, *mesh, dye_mesh_);
  }
  planes.catch_up();
  if (const auto& table = settings.mode.table) carry(planes, *table);
}

void WarpStage::run_formulas(Size size, const AnimatedLook& look, const SignalSource& source) {
  const Vec2 centre = look.pose().on_screen({}, size);
  const Vec2 right = polar(1, look.facing);
  formulas_.run(look.warp.formula, source, look.warp.speed * look.pace, formula_flow_.flows(),
                [&](std::size_t node) {
                  const Vec2 place = formula_flow_.place_of(node) - centre;
                  const Vec2 upright{dot(place, right), dot(place, across(right))};
                  return FormulaPoint{upright.x, upright.y, length(upright),
                                      std::atan2(upright.y, upright.x)};
                });
}

void WarpStage::resize(Size size) {
  formula_flow_ = FlowGrid{size};
  mesh_.resize(size);
  dye_mesh_ = Mesh{size.halved()};
  if (air_ && !air_->suits(size)) air_.emplace(size);
}

}  // namespace emberscope
