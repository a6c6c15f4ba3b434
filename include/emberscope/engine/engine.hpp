#pragma once

#include <memory>
#include <optional>
#include <span>

#include "emberscope/engine/directing/conductor.hpp"
#include "emberscope/engine/rendering/pipeline.hpp"

namespace emberscope {

struct EngineSetup {
  Field field;
  std::uint64_t seed = 1;
  std::shared_ptr<const Library> library;
  SceneRef opening;  ///< Null opens with the library's first scene.
  StageListener on_stage_end = [](TickStage) {};
};

/// The picture that goes with the music, without a clock, a file or a device: a conductor that
/// decides, and a pipeline that draws. For one thread.
class Engine {
 public:
  explicit Engine(EngineSetup setup);

  /// One tick, with the commands that are timed for it.
  void step(const AudioFrame& audio, std::span<const Command> commands);
  /// The same without drawing, to get quickly to the first tick that is drawn.
  void skip(const AudioFrame& audio, std::span<const Command> commands);
  /// Where the coming tick is in a song's plan. Without one, the director goes by ear.
  void follow_plan(std::optional<PlanPlace> place) { conductor_.follow_plan(std::move(place)); }
  /// Takes no command for a setting of the program's. What it gives lasts until the next call.
  std::span<const ShowChange> apply(const Command& command);
  /// Colours the last tick into a picture of the field's size.
  void paint(PictureView picture) const { pipeline_.paint(picture); }

  /// Ends a rest, as sound and commands do.
  void wake() { conductor_.wake(); }
  /// Rescales the fields.
  void resize(Size size) { pipeline_.resize(size, settings()); }
  void allow_back_layers(bool allowed) { pipeline_.allow_back_layers(allowed); }
  void set_library(std::shared_ptr<const Library> library) {
    conductor_.set_library(std::move(library));
  }

  const ShowState& show() const { return conductor_.show(); }
  const ShowSettings& settings() const { return show().settings(); }
  const SceneStore& scenes() const { return show().scenes(); }
  const Library& library() const { return scenes().library(); }
  const Scene& scene() const { return show().scene(); }
  const Director& director() const { return conductor_.director(); }
  const AudioFrame& audio() const { return conductor_.audio(); }
  const std::optional<PlanPlace>& plan_place() const { return conductor_.plan_place(); }
  const ShowLog& log() const { return conductor_.log(); }
  std::uint64_t seed() const { return seed_; }
  std::int64_t ticks() const { return log().ticks; }
  bool wants_photo() const { return conductor_.wants_photo(); }
  /// After director.rest: the picture is black, and a tick only listens.
  bool resting() const { return conductor_.resting(); }

  const Pipeline& pipeline() const { return pipeline_; }
  /// The front layer's.
  const Field& field() const { return pipeline_.field(); }
  /// Whether any words or pictures are showing.
  bool announcing() const {
    return pipeline_.report().words || !pipeline_.overlays().shown().empty();
  }
  /// What the flame of the next single step will do at a pixel.
  Forecast forecast(int x, int y) const { return pipeline_.forecast(settings().look, x, y); }

 private:
  std::uint64_t seed_;
  Conductor conductor_;
  Pipeline pipeline_;
};

}  // namespace emberscope
