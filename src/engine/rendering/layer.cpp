#include "emberscope/engine/rendering/layer.hpp"

#include "emberscope/base/tick.hpp"
#include "emberscope/model/scene/signals.hpp"
#include "engine/rendering/keep_while.hpp"
#include "engine/rendering/song_response.hpp"

namespace emberscope {

namespace {

constexpr float kWaveFadeSeconds = 0.15F;

}  // namespace

Layer::Layer(Field field, std::uint64_t seed, std::int64_t ticks)
    : seed_(seed),
      ticks_(static_cast<double>(ticks)),
      planes_(std::move(field)),
      flame_(seed),
      warp_(planes_.heat.size()),
      waves_(seed, real(ticks) * kTickSeconds) {}

void Layer::advance(const Look& look, const LayerTick& tick) {
  if (beginning_) steering_.snap(look);
  look_ = animated(look, tick.audio);
  waves_faded_in_ = faded_further(waves_faded_in_, kWaveFadeSeconds);
  SpeedAndFuel{tick.speed_and_fuel.speed, tick.speed_and_fuel.fuel * waves_faded_in_}.apply(look_);
  const Size size = field().size();
  keep_while(look_.dye.in_use(), planes_.dyed, size);
  if (!tick.burns) return;

  flame_.burn(planes_, look_, tick.audio, tick.single_step);
  if (keep_while(look_.reaction.mode != kNone, reaction_, size)) {
    planes_.catch_up();
    reaction_->grow(field(), look_.reaction, look_.pose().on_screen({}, size), look_.pace);
  }
  tick.on_stage_end(TickStage::kFlame);
  warp_.move(planes_, reaction_ ? &*reaction_ : nullptr, look_, signal_source(tick.audio),
             beginning_ ? 0 : tick.warp_fade);
  if (keep_while(look_.copies.mode != kNone, copies_, size)) copies_->copy(planes_, look_);
  tick.on_stage_end(TickStage::kWarp);
  waves_.draw(planes_, warp_.air(), look_, signal_source(tick.audio));

  // What is learnt here acts on the next tick, so that a forecast can know it.
  mean_heat_ = emberscope::mean_heat(planes_.heat);
  exposure_.observe(mean_heat_, look_.fill, wanted_light(look, tick.audio), tick.audio);
  steering_.advance(look);
  beginning_ = false;
  skip(tick.speed_and_fuel.speed);
  tick.on_stage_end(TickStage::kWave);
}

void Layer::skip(float speed) {
  ticks_ += speed;
  scene_ticks_ += speed;
}

SignalSource Layer::signal_source(const AudioFrame& audio) const {
  return {audio, real(std::fmod(ticks_, ticks_in(kTimeWrap))) * kTickSeconds, seed_,
          real(scene_ticks_) * kTickSeconds};
}

AnimatedLook Layer::animated(const Look& look, const AudioFrame& audio) const {
  AnimatedLook result{with_ties(look, signal_source(audio))};
  steering_.apply(result, planes_.heat.size());
  respond_to_song(result, audio);
  // A reaction holds its own level.
  if (result.auto_exposure && result.reaction.mode == kNone) exposure_.apply(result);
  return result;
}

void Layer::begin_scene(bool at_once) {
  beginning_ = true;
  scene_ticks_ = 0;
  waves_faded_in_ = at_once ? 1 : 0;
  exposure_ = Exposure{mean_heat_};
}

void Layer::paint(const Stroke& stroke) {
  draw(planes_.heat, stroke);
  flame_.note_painted(planes_.heat);
}

void Layer::resize(Size size) {
  planes_.resize(size);
  reaction_.reset();
  copies_.reset();
  flame_.note_resized(size);
  warp_.resize(size);
}

Forecast Layer::forecast(const Look& look, const AudioFrame& audio, int x, int y) const {
  return flame_.forecast(planes_.heat, animated(look, audio), audio, x, y);
}

}  // namespace emberscope
