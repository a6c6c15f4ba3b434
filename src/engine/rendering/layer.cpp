#include "emberscope/engine/rendering/layer.hpp"

#include "emberscope/base/tick.hpp"
#include "emberscope/model/scene/signals.hpp"
#include "engine/rendering/song_response.hpp"

namespace emberscope {

namespace {

constexpr float kWaveFadeSeconds = 0.15F;

}  // namespace

Layer::Layer(Field field, std::uint64_t seed, std::int64_t ticks)
    : seed_(seed),
      ticks_(static_cast<double>(ticks)),
      field_(std::move(field)),
      scratch_(field_.size()),
      flame_(seed),
      warp_(field_.size()),
      waves_(seed, real(ticks) * kTickSeconds) {}

void Layer::advance(const Look& look, const LayerTick& tick) {
  if (beginning_) steering_.snap(look);
  look_ = animated(look, tick.audio);
  waves_faded_in_ = faded_further(waves_faded_in_, kWaveFadeSeconds);
  SpeedAndFuel{tick.speed_and_fuel.speed, tick.speed_and_fuel.fuel * waves_faded_in_}.apply(look_);
  if (!tick.burns) return;

  flame_.burn(field_, scratch_, look_, tick.audio, tick.single_step);
  tick.on_stage_end(TickStage::kFlame);
  warp_.move(field_, scratch_, look_, signal_source(tick.audio), beginning_ ? 0 : tick.warp_fade);
  tick.on_stage_end(TickStage::kWarp);
  waves_.draw(field_, warp_.air(), look_, signal_source(tick.audio));

  // What is learnt here acts on the next tick, so that a forecast can know it.
  mean_heat_ = emberscope::mean_heat(field_);
  exposure_.observe(mean_heat_, look_.fill, wanted_light(look, tick.audio), tick.audio);
  steering_.advance(look);
  beginning_ = false;
  ticks_ += tick.speed_and_fuel.speed;
  tick.on_stage_end(TickStage::kWave);
}

SignalSource Layer::signal_source(const AudioFrame& audio) const {
  return {audio, real(std::fmod(ticks_, ticks_in(kTimeWrap))) * kTickSeconds, seed_};
}

AnimatedLook Layer::animated(const Look& look, const AudioFrame& audio) const {
  AnimatedLook result{with_ties(look, signal_source(audio))};
  steering_.apply(result, field_.size());
  respond_to_song(result, audio);
  if (result.auto_exposure) exposure_.apply(result);
  return result;
}

void Layer::begin_scene(bool at_once) {
  beginning_ = true;
  waves_faded_in_ = at_once ? 1 : 0;
  exposure_ = Exposure{mean_heat_};
}

void Layer::paint(const Stroke& stroke) {
  draw(field_, stroke);
  flame_.note_painted(field_);
}

void Layer::resize(Size size) {
  field_ = rescaled(field_, size);
  scratch_ = Field{size};
  flame_.note_resized(size);
  warp_.resize(size);
}

Forecast Layer::forecast(const Look& look, const AudioFrame& audio, int x, int y) const {
  return flame_.forecast(field_, animated(look, audio), audio, x, y);
}

}  // namespace emberscope
