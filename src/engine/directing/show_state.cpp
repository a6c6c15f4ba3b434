#include "emberscope/engine/directing/show_state.hpp"

#include <utility>

#include "emberscope/base/overloaded.hpp"
#include "emberscope/base/tick.hpp"
#include "emberscope/engine/directing/recombine.hpp"
#include "emberscope/engine/rendering/steering.hpp"
#include "emberscope/model/settings/values.hpp"

namespace emberscope {
namespace {

/// Passes over `none`, which only floods the screen, and `custom`, which is whatever it was made.
Mode neighbouring_flame(Mode flame, int by) {
  const std::size_t count = flames().size();
  FlameKind kind{};
  do {
    flame.index = (flame.index + count + by) % count;
    kind = flames()[flame.index].kind;
  } while (kind == FlameKind::kStill || kind == FlameKind::kCustom);
  return flame;
}

/// The heading's plain flame or, from one of its own, the next.
Mode flame_towards(Heading heading, Mode flame) {
  const std::size_t variant = flame.index - classic_flame(heading, 0).index;
  return classic_flame(heading, variant < kFlamesPerHeading - 1 ? variant + 1 : 0);
}

bool is_another(const Scene& scene, const Scene& shown) {
  return scene.name != shown.name || scene.name == kRandomName;
}

bool is_gradual(const Setting& setting, const Value& value) {
  const auto* palette = std::get_if<PaletteRef>(&value);
  return setting.numeric() || std::holds_alternative<Formula>(value) ||
         (palette != nullptr && (*palette)->is_spelled_out());
}

}  // namespace

ShowState::ShowState(std::shared_ptr<const Library> library, const SceneRef& opening,
                     std::uint64_t seed)
    : scenes_(std::move(library)),
      scene_(opening ? opening : scenes_.library().scenes.front()),
      settings_{.look = scene_->look},
      random_(seed, Stream::kRecombination) {}

void ShowState::begin_tick(const AudioFrame& audio) {
  const bool has_beat = audio.rhythm.locked && !audio.silent && !settings_.paused;
  at_beat_ = audio.beat || !has_beat;
  at_bar_ = audio.bar || !has_beat;
  if (drag_ticks_left_ > 0 && --drag_ticks_left_ == 0) dragged_ = nullptr;
  if (coming_ && change_is_due()) show_by_hand(coming_);
}

bool ShowState::change_is_due() const {
  const auto wait = static_cast<Wait>(settings_.change_wait.index);
  return wait == Wait::kNothing || (wait == Wait::kBeat ? at_beat_ : at_bar_);
}

void ShowState::apply(const Command& command) {
  const Mode flame = settings_.look.flame.mode;
  const auto step = [&](const Step& asked) {
    const Setting& setting = *asked.setting;
    if (setting.key == "flame.mode") return choose_flame(neighbouring_flame(flame, asked.by));
    change(setting,
           stepped(setting, setting.get(settings_), asked.by, scenes_.library(), asked.notches));
  };
  std::visit(Overloaded{
                 [&](const Set& set) { change(*set.setting, set.value); },
                 step,
                 [&](Steer steer) { choose_flame(flame_towards(steer.heading, flame)); },
                 [&](const SetTie& asked) { tie(asked); },
                 [&](const ShowScene& asked) {
                   if (!asked.just_saved) return ask_for(asked.scene);
                   if (asked.scene->look == settings_.look) scene_ = asked.scene;
                 },
                 [&](const SceneRenamed& names) {
                   scenes_.rename(names);
                   settings_.look = renamed(snapshot(), names)->look;
                   scene_ = renamed(scene_, names);
                   coming_ = renamed(coming_, names);
                 },
                 [&](const Rate& rate) { scenes_.rate(rate); },
                 [&](const Store& store) {
                   scenes_.store(store.slot, store.scene ? store.scene : snapshot());
                 },
                 [&](const Recall& recall) { ask_for(scenes_.slots()[recall.slot]); },
                 [&](const NewTrack&) { changes_.new_track = true; },
                 [&](Action action) { act(action); },
                 [](const Paint&) {},
             },
             command);
}

void ShowState::act(Action action) {
  const auto show_neighbour = [&](int by) {
    ask_for(scenes_.neighbour((coming_ ? coming_ : scene_)->name, by, settings_.director));
  };
  switch (action) {
    case Action::kNextScene: show_neighbour(1); break;
    case Action::kPreviousScene: show_neighbour(-1); break;
    case Action::kRandomScene:
      ask_for(std::make_shared<Scene>(
          recombine(scenes_.library(), scenes_.ratings(), random_.unit(), random_)));
      break;
    case Action::kRandomPalette:
      apply(set("palette.name", random_palette(random_.below(100'000))));
      break;
    case Action::kBack:
      if (coming_) {
        coming_ = nullptr;
      } else {
        retrace(scenes_.go_back(snapshot()));
      }
      break;
    case Action::kForward: retrace(scenes_.go_forward(snapshot())); break;
    case Action::kRevert:
      if (original()->look != settings_.look) show_by_hand(original());
      break;
    case Action::kStar: toggle(Rating::kStarred); break;
    case Action::kBan:
      if (toggle(Rating::kBanned)) show_neighbour(1);
      break;
    default: break;
  }
}

void ShowState::change(const Setting& setting, const Value& value) {
  if (setting.saved_with == SavedWith::kScene && setting.get(settings_) != value)
    note_edit(is_gradual(setting, value) ? &setting : nullptr);
  const bool was_calm = settings_.master.calm;
  const SetListRef earlier_set = settings_.director.set;
  setting.set(settings_, value);
  changes_.calmed |= settings_.master.calm && !was_calm;
  const SetListRef& set = settings_.director.set;
  changes_.new_set |= set && (!earlier_set || set->name != earlier_set->name);
}

void ShowState::tie(const SetTie& change) {
  note_edit(change.removed ? nullptr : change.tie.setting);
  if (change.removed) {
    settings_.look.ties.remove(change.tie);
  } else {
    settings_.look.ties.add(change.tie);
  }
}

/// Dragging a slider, or typing a formula, is one step of the way back until it pauses.
void ShowState::note_edit(const Setting* gradual) {
  if (gradual == nullptr || dragged_ != gradual) remember_look();
  dragged_ = gradual;
  drag_ticks_left_ = ticks_in(2);
  changes_.by_hand = true;
}

void ShowState::retrace(const SceneRef& scene) {
  if (!scene) return;
  look_is_unseen_ = true;  // Or what is left would be remembered, and Back would seesaw.
  show_by_hand(scene);
}

/// Someone who picks a flame wants to see it, also in a scene from before flame.steer.
void ShowState::choose_flame(Mode flame) {
  if (scene_->role != Role::kStudy && is_written_upright(settings_.look))
    apply(set("flame.steer", true));
  apply(set("flame.mode", flame));
}

void ShowState::show(SceneRef scene) {
  remember_look();
  dragged_ = nullptr;
  changes_.new_scene |= is_another(*scene, *scene_);
  scene_ = std::move(scene);
  settings_.look = scene_->look;
}

void ShowState::ask_for(const SceneRef& scene) {
  if (!scene) return;
  // Another version of the scene that is showing is an edit, and no change of scene.
  if (change_is_due() || !is_another(*scene, *scene_)) return show_by_hand(scene);
  coming_ = scene;
  changes_.by_hand = true;
}

void ShowState::show_by_hand(const SceneRef& scene) {
  show(scene);
  coming_ = nullptr;
  changes_.by_hand = true;
}

bool ShowState::toggle(Rating rating) {
  if (scene_->name == kRandomName) return true;
  const bool rated = rating_of(scenes_.ratings(), scene_->name) == rating;
  scenes_.rate({scene_->name, rated ? Rating::kPlain : rating});
  return !rated;
}

void ShowState::remember_look() {
  if (!std::exchange(look_is_unseen_, true)) scenes_.remember(snapshot());
}

ShowChanges ShowState::end_tick() {
  look_is_unseen_ = false;
  return std::exchange(changes_, {});
}

SceneRef ShowState::original() const {
  const SceneRef saved = scenes_.library().scene(scene_->name);
  return saved ? saved : scene_;
}

SceneRef ShowState::snapshot() const {
  auto scene = std::make_shared<Scene>(*scene_);
  scene->look = settings_.look;
  return scene;
}

}  // namespace emberscope
