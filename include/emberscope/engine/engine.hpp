#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <span>

#include "emberscope/base/tick.hpp"
#include "emberscope/engine/directing/announcer.hpp"
#include "emberscope/engine/directing/director.hpp"
#include "emberscope/engine/directing/rest.hpp"
#include "emberscope/engine/rendering/compositor.hpp"
#include "emberscope/engine/rendering/output_guard.hpp"
#include "emberscope/engine/rendering/overlays.hpp"

namespace emberscope {

struct EngineSetup {
  Field field;
  std::uint64_t seed = 1;
  std::shared_ptr<const Library> library;
  SceneRef opening;  ///< Null opens with the library's first scene.
  StageListener on_stage_end = [](TickStage) {};
};

struct SceneChange {
  std::int64_t tick;
  std::string scene;
  float energy;
};

/// The whole show, without a clock, a file or a device. For one thread.
class Engine {
 public:
  explicit Engine(EngineSetup setup);

  /// One tick. Passes over the commands that are for others.
  void step(const AudioFrame& audio, std::span<const Command> commands);
  /// Colours the last tick into a picture of the field's size.
  void paint(PictureView picture) const;

  /// Someone has touched the mouse or a key. Sound and commands wake it by themselves.
  void wake() { rest_.wake(); }
  /// Someone is at work on the scene, so the director leaves it as after a change by hand.
  void keep_scene() { director_.note({.by_hand = true}, scene()); }
  /// Rescales the fields.
  void resize(Size size);
  /// For a slow machine: without them, the layers behind fade away.
  void allow_back_layers(bool allowed) { back_layers_allowed_ = allowed; }
  void set_library(std::shared_ptr<const Library> library) {
    show_.set_library(std::move(library));
  }

  /// The front layer's, and the colour of each of its heats.
  const Field& field() const { return layers_.front().field(); }
  const Colours& colours() const { return compositor_.colours(); }

  const Settings& settings() const { return show_.settings(); }
  const SceneStore& scenes() const { return show_.scenes(); }
  const Library& library() const { return scenes().library(); }
  /// The scene last shown, as it was then; and with every change made since.
  const Scene& scene() const { return show_.scene(); }
  SceneRef snapshot() const { return show_.snapshot(); }
  /// The scene as the library has it or, if it is not there, as it was shown.
  SceneRef original() const { return show_.original(); }
  bool scene_is_changed() const { return original()->look != settings().look; }
  /// The scene that waits for its beat or bar; null if none does.
  const SceneRef& coming() const { return show_.coming(); }

  const Director& director() const { return director_; }
  const AudioFrame& audio() const { return audio_; }
  SignalSource signal_source() const { return layers_.front().signal_source(heard_); }
  bool in_transition() const { return compositor_.in_transition(); }
  /// Whether any words, logo or cover are showing.
  bool announcing() const { return unmirrored_.words().showing() || !overlays_.shown().empty(); }
  /// Where these lie in the picture, which has the field's size. Nothing, if there is none.
  std::optional<Rect> logo_rect() const { return overlays_.logo().rect(); }
  std::optional<Rect> caption_rect() const { return overlays_.caption().rect(); }
  /// After director.rest: the picture is black, and a tick only listens.
  bool resting() const { return rest_.resting(); }
  /// The last 10,000 scenes shown.
  const std::deque<SceneChange>& scene_changes() const { return scene_changes_; }
  std::int64_t ticks() const { return ticks_; }
  std::int64_t heard_ticks() const { return heard_ticks_; }
  std::int64_t limited_ticks() const { return guard_.limited_ticks(); }

  /// What the flame of the next single step will do at a pixel.
  Forecast forecast(int x, int y) const;

 private:
  void apply(const Command& command);
  void apply_to_layers(const Command& command);
  void begin_scene(bool by_hand);
  void log_scene();
  void announce(const NewTrack& track);
  bool in_lab() const { return settings().paused || scene().role == Role::kStudy; }
  void advance_layers();
  std::optional<HotOutline> hot_logo();
  void prepare_picture();
  Composition composition() const;
  const SceneLayers* leaving() const { return leaving_ ? &*leaving_ : nullptr; }

  std::uint64_t seed_;
  StageListener on_stage_end_;
  ShowState show_;
  Director director_;
  Announcer announcer_;
  Master master_;
  Rest rest_;
  SceneLayers layers_;
  std::optional<SceneLayers> leaving_;  ///< Kept between transitions, for its buffers.
  UnmirroredFire unmirrored_;
  Overlays overlays_;
  Compositor compositor_;
  OutputGuard guard_;

  AudioFrame audio_;
  AudioFrame heard_;  ///< Stands still while the fire is paused, so that forecasts come true.
  std::deque<SceneChange> scene_changes_;
  std::int64_t ticks_ = 0;
  std::int64_t heard_ticks_ = 0;
  bool single_step_ = false;
  bool back_layers_allowed_ = true;
};

}  // namespace emberscope
