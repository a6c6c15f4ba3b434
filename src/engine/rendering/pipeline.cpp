#include "emberscope/engine/rendering/pipeline.hpp"

#include <algorithm>

#include "emberscope/base/tick.hpp"
#include "emberscope/stages/processor.hpp"

namespace emberscope {

Pipeline::Pipeline(Field field, std::uint64_t seed, StageListener on_stage_end)
    : seed_(seed),
      on_stage_end_(std::move(on_stage_end)),
      layers_(std::move(field), seed),
      unmirrored_(this->field().size()),
      compositor_(this->field().size()),
      dimmer_(this->field().size()) {}

void Pipeline::draw(const Decision& decision) {
  begin_tick(decision);
  const AllCores cores{needs_all_cores(field().size()) || compositor_.in_transition()};
  on_stage_end_(TickStage::kListen);
  if (black_) return;
  overlays_.arrange(decision.settings, field().size(), unmirrored_.words());
  advance_layers(decision);
  prepare_picture(decision.settings);
  dimmer_.follow(compositor_.composition(layers_, leaving()), decision.scene_light,
                 heard_.dying_away);
  on_stage_end_(TickStage::kFinish);
  guard_.judge(composition(), decision.settings, decision.brightness);
  on_stage_end_(TickStage::kLimit);
}

void Pipeline::skip(const Decision& decision) {
  if (decision.new_scene) layers_.begin_scene(true);
  if (decision.heard) layers_.front().skip(decision.speed_and_fuel.speed);
}

void Pipeline::paint(PictureView picture) const {
  if (black_) {
    for (int y = 0; y < field().height(); ++y)
      std::fill_n(picture.pixels + y * picture.stride, field().width(), Colour{});
    return;
  }
  const AllCores cores{compositor_.in_transition()};
  guard_.paint(composition(), picture);
}

Picture Pipeline::paint_rows(int count) const {
  Picture picture{{field().width(), count}};
  std::vector<int> rows(count);
  for (int i = 0; i < count; ++i) rows[i] = (2 * i + 1) * field().height() / (2 * count);
  if (!black_) guard_.paint_rows(composition(), rows, picture);
  return picture;
}

PipelineReport Pipeline::report() const {
  return {layers_.front().mean_heat(), unmirrored_.words().stamp()};
}

void Pipeline::add_heat(const Paint& stroke) {
  const Size size = field().size();
  const auto pixel = [size](Vec2 at) {
    return Vec2{at.x * real(size.width), at.y * real(size.height)};
  };
  layers_.front().paint({pixel(stroke.from), pixel(stroke.to), stroke.radius * real(size.height)});
}

void Pipeline::reset() { layers_ = SceneLayers{Field{field().size()}, seed_}; }

void Pipeline::resize(Size size, const ShowSettings& settings) {
  if (size == field().size()) return;
  layers_.resize(size);
  compositor_.in_transition() ? leaving_->resize(size) : leaving_.reset();
  unmirrored_.resize(size);
  overlays_.arrange(settings, size, unmirrored_.words());
  compositor_.resize(size);
  dimmer_.resize(size);
  guard_.resize(size);
  if (has_drawn_) prepare_picture(settings);
}

Forecast Pipeline::forecast(const Look& look, int x, int y) const {
  return layers_.front().forecast(look, heard_, x, y);
}

void Pipeline::begin_tick(const Decision& decision) {
  compositor_.move_on();
  if (would_jump(decision)) dissolve();
  overlays_.move_on(decision.heard ? decision.heard->kick : 0);
  if (decision.new_scene) begin_scene(*decision.new_scene, decision);
  const auto& [words, cover, photo] = decision.announcement;
  if (words) unmirrored_.words().start(*words);
  if (cover) overlays_.show_cover(*cover);
  if (photo) overlays_.show_photo(*photo);
  if (decision.heard) heard_ = *decision.heard;
  black_ = decision.resting;
}

/// Palettes, warps and mirrors fade by themselves, but a surface or a camera cannot.
bool Pipeline::would_jump(const Decision& decision) const {
  const auto surface = [](const Look& look) {
    return std::tuple{look.view.mode, look.view.flip, look.material.mode, look.ground.mode,
                      look.dye.in_use()};
  };
  const Look& last = layers_.look();
  const Look& next = decision.settings.look;
  if (!has_drawn_ || black_) return false;
  if (!decision.new_scene) return surface(last) != surface(next);
  return decision.new_scene->style != TransitionStyle::kCut &&
         !can_begin_transition(decision.settings) &&
         (surface(last) != surface(next) || last.view != next.view);
}

bool Pipeline::can_begin_transition(const ShowSettings& settings) const {
  return settings.finish_on && !settings.paused && !compositor_.in_transition();
}

void Pipeline::dissolve() {
  Composition last = composition();
  last.overlays = overlays_.dissolving();
  Picture picture{field().size()};
  compose(last, picture.view());
  overlays_.dissolve_from(std::move(picture));
}

/// The new scene starts on the old one's heat, so that the picture never dips.
void Pipeline::begin_scene(const SceneStart& start, const Decision& decision) {
  const bool cuts = start.style == TransitionStyle::kCut;
  // Otherwise the scene that is arriving turns into the new one, by the fades of its parts.
  const bool has_transition = !cuts && can_begin_transition(decision.settings);
  if (cuts) compositor_.cut();
  if (has_transition) {
    leaving_ = layers_;
    compositor_.begin({start.style, start.ticks, Random{seed_ + decision.tick, Stream::kTransition},
                       field().size()});
  }
  layers_.begin_scene(cuts || has_transition);
}

void Pipeline::advance_layers(const Decision& decision) {
  const ShowSettings& settings = decision.settings;
  const LayerTick tick{.audio = heard_,
                       .burns = !settings.paused || decision.single_step,
                       .single_step = decision.single_step,
                       .warp_fade = settings.warp_fade,
                       .on_stage_end = on_stage_end_,
                       .speed_and_fuel = decision.speed_and_fuel};
  const bool with_back = back_layers_allowed_ && settings.finish_on;
  if (compositor_.in_transition()) {
    const StageListener untimed = [](TickStage) {};  // Ours is for this thread alone.
    const LayerTick aside{tick.audio,     tick.burns, tick.single_step,
                          tick.warp_fade, untimed,    tick.speed_and_fuel};
    side_by_side(
        field().size(), [&] { layers_.advance(settings.look, with_back, aside); },
        [&] { leaving_->advance(leaving_->look(), with_back, aside); });
  } else {
    layers_.advance(settings.look, with_back, tick);
  }
  if (!tick.burns) return;
  unmirrored_.advance(layers_.front().look(), signal_source(), overlays_.flames(settings));
  heard_.beat = false;
}

void Pipeline::prepare_picture(const ShowSettings& settings) {
  compositor_.prepare(layers_, leaving(),
                      {settings, heard_.pulse, unmirrored_.burning() ? &unmirrored_ : nullptr});
  has_drawn_ = true;
}

Composition Pipeline::composition() const {
  Composition composition = compositor_.composition(layers_, leaving());
  composition.overlays = overlays_.shown();
  composition.scene_gain = dimmer_.gain();
  return composition;
}

}  // namespace emberscope
