#include "emberscope/engine/rendering/scene_layers.hpp"

#include <utility>

#include "emberscope/base/tick.hpp"

namespace emberscope {

namespace {

/// So that a scene which has itself behind it is not shown twice over.
constexpr int kBackLayerLead = ticks_in(137);

}  // namespace

SceneLayers::SceneLayers(Field field, std::uint64_t seed)
    : front_(std::move(field), seed),
      back_(Field{front_.field().size().halved()}, Random{seed, Stream::kBackLayer}.bits(),
            kBackLayerLead) {}

void SceneLayers::advance(const Look& look, bool with_back, const LayerTick& tick) {
  constexpr float kFadeSeconds = 1;
  look_ = look;
  front_.advance(look, tick);

  const bool wanted = with_back && look.back.scene.look;
  if (wanted && look.back.scene.look != back_look_) {
    back_look_ = look.back.scene.look;
    back_.begin_scene(true);
  }
  const float step = std::exchange(at_once_, false) ? 1 : kTickSeconds / kFadeSeconds;
  back_presence_ = saturate(back_presence_ + (wanted ? step : -step));
  if (back_presence_ > 0) back_.advance(*back_look_, tick);
}

void SceneLayers::begin_scene(bool at_once) {
  front_.begin_scene(at_once);
  at_once_ = at_once;
}

void SceneLayers::resize(Size size) {
  front_.resize(size);
  back_.resize(size.halved());
}

}  // namespace emberscope
