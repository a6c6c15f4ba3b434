// What each command does to the engine.

#include "emberscope/base/overloaded.hpp"
#include "emberscope/engine/engine.hpp"
#include "emberscope/engine/values.hpp"

namespace emberscope {

void Engine::apply(const Command& command) {
  const auto show_by_hand = [&](const SceneRef& scene) {
    if (!scene) return;
    show(scene);
    director_.note_hand_change();
  };
  const auto paint = [&](const Paint& stroke) {
    const auto pixel = [size = field().size()](Vec2 at) {
      return Vec2{at.x * real(size.width), at.y * real(size.height)};
    };
    fire_.paint({pixel(stroke.from), pixel(stroke.to), stroke.radius * real(field().height())});
    director_.note_hand_change();
  };
  std::visit(Overloaded{
                 [&](const Set& set) { change(*set.setting, set.value); },
                 [&](const Step& step) {
                   const Setting& setting = *step.setting;
                   change(setting, stepped(setting, setting.get(settings_), step.by, library()));
                 },
                 [&](const ShowScene& cue) { show_by_hand(cue.scene); },
                 [&](const Rate& rate) { scenes_.rate(rate); },
                 [&](const Store& store) {
                   scenes_.store(store.slot, store.scene ? store.scene : snapshot());
                 },
                 [&](const Recall& recall) { show_by_hand(scenes_.slots()[recall.slot]); },
                 paint,
                 [&](Steer steer) {
                   const Mode plain = classic_flame(steer.heading, 0);
                   const std::size_t variant = settings_.look.flame.mode.index - plain.index;
                   const std::size_t next = variant < kFlamesPerHeading - 1 ? variant + 1 : 0;
                   apply(set("flame.mode", classic_flame(steer.heading, next)));
                 },
                 [&](const NewTrack& track) {
                   director_.note_new_track();
                   // The host's own message matters more than a title.
                   if (settings_.message.titles && !burner_.shows(message_)) {
                     burner_.start(track.title.stamp, field().size());
                   }
                 },
                 [&](Action action) { act(action); },
             },
             command);
}

void Engine::change(const Setting& setting, const Value& value) {
  if (setting.saved_with == SavedWith::kScene && setting.get(settings_) != value) {
    // Dragging a slider is one step of the way back.
    if (dragged_ != &setting) remember_look();
    dragged_ = setting.numeric() ? &setting : nullptr;
    director_.note_hand_change();
  }
  setting.set(settings_, value);
  if (const auto* words = std::get_if<Words>(&value)) brand(words->stamp);
  if (const auto* image = std::get_if<StampRef>(&value)) brand(*image);
}

void Engine::act(Action action) {
  const auto toggle = [&](Rating rating) {
    if (scene_->name == kRandomName) return true;
    const bool rated = rating_of(scenes_.ratings(), scene_->name) == rating;
    scenes_.rate({scene_->name, rated ? Rating::kPlain : rating});
    return !rated;
  };
  const auto show_neighbour = [&](int by) {
    apply(ShowScene{scenes_.neighbour(scene_->name, by, settings_.director.favourites)});
  };
  switch (action) {
    case Action::kNextScene: show_neighbour(1); break;
    case Action::kPreviousScene: show_neighbour(-1); break;
    case Action::kRandomScene:
      apply(ShowScene{
          std::make_shared<Scene>(recombine(library(), scenes_.ratings(), dice_.unit(), dice_))});
      break;
    case Action::kRandomPalette:
      apply(set("palette.name", random_palette(dice_.below(100'000))));
      break;
    case Action::kBack:
      if (const SceneRef earlier = scenes_.go_back()) {
        remembered_at_ = ticks_;  // Or what is left would be remembered, and Back would seesaw.
        apply(ShowScene{earlier});
      }
      break;
    case Action::kStar: toggle(Rating::kStarred); break;
    case Action::kBan:
      if (toggle(Rating::kBanned)) show_neighbour(1);
      break;
    case Action::kStep: settings_.paused = single_step_ = true; break;
    case Action::kReset:
      fire_ = Fire{Field{field().size()}, seed_};
      exposure_ = {};
      break;
    default: break;
  }
}

void Engine::show(SceneRef scene) {
  remember_look();
  dragged_ = nullptr;
  scene_ = std::move(scene);
  settings_.look = scene_->look;
  director_.note_shown(*scene_);
}

/// A look that is replaced within the tick that set it was never shown.
void Engine::remember_look() {
  if (remembered_at_ != ticks_) scenes_.remember(snapshot());
  remembered_at_ = ticks_;
}

void Engine::brand(StampRef stamp) {
  message_ = std::move(stamp);
  message_at_ = ticks_;
  burner_.start(message_, field().size());
}

void Engine::repeat_message() {
  const float interval = settings_.message.repeat;
  if (message_ && interval > 0 && !burner_.showing() &&
      ticks_ - message_at_ >= ticks_in(interval)) {
    brand(message_);
  }
}

}  // namespace emberscope
