#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include "emberscope/base/sample.hpp"
#include "emberscope/engine/command.hpp"
#include "emberscope/engine/director.hpp"
#include "emberscope/engine/display.hpp"
#include "emberscope/engine/exposure.hpp"
#include "emberscope/engine/fire.hpp"
#include "emberscope/engine/scene_store.hpp"
#include "emberscope/engine/tick_stage.hpp"

namespace emberscope {

struct EngineSetup {
  Field field;
  std::uint64_t seed = 1;
  std::shared_ptr<const Library> library;
  SceneRef opening;  ///< Null opens with the library's first scene.
  StageListener on_stage_end = [](TickStage) {};
};

/// The whole show, without a clock, a file or a device. For one thread.
class Engine {
 public:
  explicit Engine(EngineSetup setup);

  /// One tick.
  void step(const AudioFrame& audio, std::span<const Command> commands);
  /// Colours the last tick into a picture of the field's size.
  void paint(PictureView picture) const { display_.paint(field(), picture); }

  /// Rescales the field.
  void resize(Size size);
  void set_library(std::shared_ptr<const Library> library);

  const Field& field() const { return fire_.field(); }
  const Settings& settings() const { return settings_; }
  const AudioFrame& audio() const { return audio_; }
  const Display& display() const { return display_; }
  /// The colour of each heat of the front layer, as it is now.
  const Colours& colours() const { return display_.colours(); }
  /// How many ticks the flash limiter has acted on.
  std::int64_t limited_ticks() const { return display_.limited_ticks(); }
  const SceneStore& scenes() const { return scenes_; }
  const Library& library() const { return scenes_.library(); }
  /// Whether words or a logo are showing.
  bool announcing() const { return burner_.showing(); }
  std::int64_t ticks() const { return ticks_; }
  std::int64_t heard_ticks() const { return heard_ticks_; }

  /// The scene last shown, as it was then; and with every change made since.
  const Scene& scene() const { return *scene_; }
  SceneRef snapshot() const;

  /// What the flame of the next single step will do at a pixel.
  Forecast forecast(int x, int y) const;

 private:
  void apply(const Command& command);
  void change(const Setting& setting, const Value& value);
  void act(Action action);
  void show(SceneRef scene);
  void remember_look();
  void brand(StampRef stamp);
  void repeat_message();
  /// The look with its ties and the exposure applied.
  void animate(Settings& animated) const;
  void advance_fire();
  float fade(float seconds) const { return ticks_ == 0 ? 0 : seconds; }

  std::uint64_t seed_;
  StageListener on_stage_end_;
  SceneStore scenes_;
  SceneRef scene_;
  Settings settings_;
  Settings animated_;  ///< Only its look is used.

  AudioFrame audio_;
  AudioFrame heard_;  ///< Stands still while the fire is paused, so that forecasts come true.
  Director director_;
  Random dice_;
  Exposure exposure_;
  Fire fire_;
  MessageBurner burner_;
  Display display_;

  std::int64_t ticks_ = 0;
  std::int64_t heard_ticks_ = 0;
  std::int64_t remembered_at_ = 0;
  const Setting* dragged_ = nullptr;  ///< The number last changed, if nothing else was since.
  StampRef message_;
  std::int64_t message_at_ = 0;
  bool single_step_ = false;
};

}  // namespace emberscope
