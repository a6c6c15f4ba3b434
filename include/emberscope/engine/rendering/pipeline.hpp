#pragma once

#include <optional>

#include "emberscope/engine/command.hpp"
#include "emberscope/engine/decision.hpp"
#include "emberscope/engine/rendering/compositor.hpp"
#include "emberscope/engine/rendering/output_guard.hpp"
#include "emberscope/engine/rendering/overlays.hpp"
#include "emberscope/engine/rendering/scene_dimmer.hpp"

namespace emberscope {

/// Draws what the conductor has decided: the layers, the compositor, the overlays and the limiter.
class Pipeline {
 public:
  Pipeline(Field field, std::uint64_t seed, StageListener on_stage_end);

  /// One tick.
  void draw(const Decision& decision);
  /// In its place, before the first that is drawn: only the scene's clocks go on.
  void skip(const Decision& decision);
  /// Colours the last tick into a picture of the field's size.
  void paint(PictureView picture) const;
  /// Only so many rows of it, evenly spread.
  Picture paint_rows(int count) const;
  /// What the brightness, the blackout and a rest leave of its levels, 0 to 1.
  float gain() const { return black_ ? 0 : guard_.gain(); }
  PipelineReport report() const;

  void add_heat(const Paint& stroke);
  void show_card(const ShowCard& card) { overlays_.show_card(card); }
  void show_lyrics(const ShowLyrics& lyrics) { overlays_.show_lyrics(lyrics); }
  /// Back to cold fields.
  void reset();
  void resize(Size size, const ShowSettings& settings);
  /// For a slow machine: without them, the layers behind fade away.
  void allow_back_layers(bool allowed) { back_layers_allowed_ = allowed; }

  const Field& field() const { return layers_.front().field(); }
  const Compositor& compositor() const { return compositor_; }
  const Overlays& overlays() const { return overlays_; }
  SignalSource signal_source() const { return layers_.front().signal_source(heard_); }
  std::int64_t limited_ticks() const { return guard_.limited_ticks(); }
  Forecast forecast(const Look& look, int x, int y) const;

 private:
  void begin_tick(const Decision& decision);
  bool would_jump(const Decision& decision) const;
  bool can_begin_transition(const ShowSettings& settings) const;
  void dissolve();
  void begin_scene(const SceneStart& start, const Decision& decision);
  void advance_layers(const Decision& decision);
  void prepare_picture(const ShowSettings& settings);
  Composition composition() const;
  const SceneLayers* leaving() const { return leaving_ ? &*leaving_ : nullptr; }

  std::uint64_t seed_;
  StageListener on_stage_end_;
  SceneLayers layers_;
  std::optional<SceneLayers> leaving_;  ///< Kept between transitions, for its buffers.
  UnmirroredFire unmirrored_;
  Overlays overlays_;
  Compositor compositor_;
  SceneDimmer dimmer_;
  OutputGuard guard_;
  AudioFrame heard_;  ///< Stands still while the fire is paused, so that forecasts come true.
  bool has_drawn_ = false;
  bool black_ = false;
  bool back_layers_allowed_ = true;
};

}  // namespace emberscope
