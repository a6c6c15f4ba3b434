#include "emberscope/engine/warp_stage.hpp"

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

}  // namespace

void WarpStage::move(Field& field, Field& scratch, const AnimatedLook& look,
                     const AudioFrame& audio, float fade_seconds) {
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

  const float drive = look.pace * (1 + settings.pulse * audio.pulse);
  const Motion motion{.warp = settings.mode.built_in,
                      .strength = settings.strength * drive,
                      .speed = settings.speed * look.pace,
                      .pose = look.pose(),
                      .zoom = look.zoom + 0.01F * settings.zoom * look.pace,
                      .draught = look.draught,
                      .draught_strength = drive,
                      .air = air()};
  if (const Mesh* mesh = mesh_.advance(motion, fade_seconds)) {
    warp(field, scratch, *mesh);
    std::swap(field, scratch);
  }
  if (settings.mode.table) {
    warp(field, scratch, *settings.mode.table);
    std::swap(field, scratch);
  }
}

void WarpStage::resize(Size size) {
  mesh_.resize(size);
  if (air_ && !air_->suits(size)) air_.emplace(size);
}

}  // namespace emberscope
