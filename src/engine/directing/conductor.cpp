#include "emberscope/engine/directing/conductor.hpp"

#include <utility>

#include "engine/directing/levelling.hpp"
#include "engine/directing/timing.hpp"

namespace emberscope {

Conductor::Conductor(std::shared_ptr<const Library> library, const SceneRef& opening,
                     std::uint64_t seed)
    : show_(std::move(library), opening, seed), director_(seed) {
  director_.note({.new_scene = true}, show_.scene());
}

void Conductor::begin_tick(const AudioFrame& audio, const PipelineReport& drawn) {
  audio_ = audio;
  announcer_.note_burning(drawn.words);
  const SceneStore& scenes = show_.scenes();
  const DirectorView now{audio,
                         settings(),
                         scenes.library(),
                         scenes.ratings(),
                         drawn.mean_heat,
                         plan_ ? &*plan_ : nullptr};
  // A hand that has come since the last tick wins too.
  if (const auto next = show_.news().by_hand ? std::nullopt : director_.next(now))
    show_.direct(*next);
  show_.begin_tick(audio);
}

std::span<const ShowChange> Conductor::apply(const Command& command) {
  const auto* photo = std::get_if<NextPhoto>(&command);
  if (photo != nullptr) slideshow_.offer(photo->photo, photo->folder);
  const bool unasked = photo != nullptr || std::holds_alternative<ShowLyrics>(command) ||
                       is_action(command, Action::kKeepScene);
  if (!unasked) rest_.wake();
  single_step_ |= is_action(command, Action::kStep);
  announcer_.note(command, settings().message);
  return show_.apply(command);
}

Decision Conductor::decide() {
  const ShowNews news = show_.end_tick();
  director_.note(news, show_.scene());
  const bool opens_unasked = log_.ticks == 0 && !news.new_scene && !news.by_hand;
  if (opens_unasked && settings().director.on) show_.level();
  Decision decision{.settings = settings(),
                    .tick = log_.ticks,
                    .announcement = announce(),
                    .single_step = std::exchange(single_step_, false)};
  if (news.new_scene) decision.new_scene = start_of_scene(news.directed);
  ground_brightness_ = ground_brightness(settings().look);
  set_levels(decision);
  log_.note(audio_, show_.scene(), news);
  return decision;
}

SceneStart Conductor::start_of_scene(const std::optional<DirectedScene>& directed) {
  using enum TransitionStyle;
  TransitionStyle style = style_within(settings(), kAuto);
  if (style == kAuto) {
    style =
        directed && directed->style != kAuto ? directed->style : director_.style_for(audio_, true);
    // A cut between a dark scene and a pale one would be a flash.
    const bool far_apart = std::abs(ground_brightness(settings().look) - ground_brightness_) > 0.1F;
    if (style == kCut && far_apart) style = kRing;
  }
  return {log_.ticks == 0 ? kCut : style, ticks_of(style, audio_.rhythm)};
}

Announcement Conductor::announce() {
  const bool in_lab = settings().paused || show_.scene().role == Role::kStudy;
  if (in_lab) announcer_.show_track({}, settings().message);
  Announcement coming = announcer_.take(settings().message, rest_.light() == 1);
  if (!rest_.resting()) coming.photo = slideshow_.advance(settings().photos, audio_);
  return coming;
}

void Conductor::set_levels(Decision& decision) {
  const std::optional<float> size = show_.directed_size();
  const std::optional<Activity> activity = show_.scene().activity.get();
  const bool levels = size && activity && show_.scene().role == Role::kShow;
  master_.follow(
      levels ? levelled(settings(), *activity, *size, audio_) : LevelledControls{settings().master},
      log_.ticks == 0);
  if (!audio_.silent || settings().paused || announcer_.keeps_awake()) rest_.wake();
  rest_.advance(settings().director.rest);
  decision.resting = rest_.resting();
  decision.scene_light = master_.scene_light();
  decision.brightness = master_.brightness() * rest_.light();
  // The lab's step is a whole one, as its forecast says.
  if (decision.resting || settings().paused) return;
  decision.heard = master_.react_to(audio_);
  decision.speed_and_fuel = {master_.speed(), rest_.fuel()};
}

}  // namespace emberscope
