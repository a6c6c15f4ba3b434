#include "emberscope/engine/engine.hpp"

#include "emberscope/engine/signals.hpp"

namespace emberscope {

Engine::Engine(EngineSetup setup)
    : seed_(setup.seed),
      on_stage_end_(std::move(setup.on_stage_end)),
      scenes_(std::move(setup.library)),
      director_(seed_),
      dice_(seed_, Stream::kRecombination),
      fire_(std::move(setup.field), seed_),
      display_(field().size()) {
  show(setup.opening ? setup.opening : library().scenes.front());
}

void Engine::step(const AudioFrame& audio, std::span<const Command> commands) {
  audio_ = audio;
  if (!audio.silent) ++heard_ticks_;

  // The performer goes second, and so wins any disagreement within a tick.
  const Situation now{audio, settings_, library(), scenes_.ratings(), display_.brightness()};
  if (const auto cue = director_.cue(now)) show(cue->scene);
  for (const Command& command : commands) apply(command);
  repeat_message();

  if (!settings_.paused) {
    heard_ = audio;
    exposure_.observe(display_.brightness(), audio);
  }
  animate(animated_);
  on_stage_end_(TickStage::kListen);

  if (!settings_.paused || single_step_) advance_fire();
  display_.reflect(field(), animated_.look.mirror, fade(settings_.mirror_fade), burner_);
  on_stage_end_(TickStage::kMirror);
  display_.light(field(), animated_.look.palette, settings_, heard_.pulse);
  on_stage_end_(TickStage::kLight);
  ++ticks_;
}

void Engine::advance_fire() {
  const Look& look = animated_.look;
  fire_.burn(look, heard_, single_step_);
  on_stage_end_(TickStage::kFlame);
  fire_.move(look.warp, heard_, fade(settings_.warp_fade));
  on_stage_end_(TickStage::kWarp);
  fire_.draw_waves(look, heard_);
  burner_.heat(fire_.field());
  on_stage_end_(TickStage::kWave);
  heard_.beat = single_step_ = false;
}

void Engine::animate(Settings& animated) const {
  animated.look = settings_.look;
  apply_ties(animated, heard_, fire_.time());
  if (animated.look.auto_exposure) exposure_.apply(animated.look);
}

Forecast Engine::forecast(int x, int y) const {
  Settings animated;
  animate(animated);
  return fire_.forecast(animated.look, heard_, x, y);
}

void Engine::resize(Size size) {
  if (size == field().size()) return;
  fire_.resize(size);
  burner_.resize(size);
  display_.resize(size);
}

void Engine::set_library(std::shared_ptr<const Library> library) {
  scenes_.set_library(std::move(library));
}

SceneRef Engine::snapshot() const {
  auto scene = std::make_shared<Scene>(*scene_);
  scene->look = settings_.look;
  return scene;
}

}  // namespace emberscope
