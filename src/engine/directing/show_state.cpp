#include "emberscope/engine/directing/show_state.hpp"

#include <utility>

#include "emberscope/base/overloaded.hpp"
#include "emberscope/base/tick.hpp"
#include "emberscope/engine/companions.hpp"
#include "emberscope/engine/rendering/steering.hpp"
#include "emberscope/model/scene/look_parts.hpp"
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
  const Flame& now = flames()[flame.index];
  if (now.heading != heading || now.burn == Burn::kFast)
    return classic_flame(heading, Burn::kPlain);
  return classic_flame(heading, now.burn == Burn::kPlain ? Burn::kSubtle : Burn::kFast);
}

bool is_another(const SetListRef& list, const SetListRef& earlier) {
  return list && (!earlier || list->name != earlier->name);
}

Mood mood_of(const SetListRef& list) { return list ? list->mood : Mood{}; }

bool changes_mood(const SetListRef& list, const SetListRef& earlier) {
  return is_another(list, earlier) || mood_of(list) != mood_of(earlier);
}

/// With the locked stages as they are now.
SceneRef as_directed(const DirectedScene& directed, const ShowSettings& now) {
  ShowSettings settings{.look = directed.scene->look};
  Look& look = settings.look;
  look.palette.hue = off_whole(look.palette.hue + directed.hue);
  for (const float* member :
       {&kSetting.look.wave.pen.size, &kSetting.look.drums.size, &kSetting.look.finish.glow}) {
    const Setting& setting = row_of(*member);
    setting.set(settings, clamped_value(setting, as_number(setting.get(settings)) * directed.size));
  }
  auto scene = std::make_shared<Scene>(*directed.scene);
  scene->look = with_parts(look, now.look, now.lock);
  return scene;
}

}  // namespace

ShowState::ShowState(std::shared_ptr<const Library> library, const SceneRef& opening,
                     std::uint64_t seed)
    : scenes_(std::move(library)),
      scene_(opening ? opening : scenes_.library().scenes.front()),
      settings_{.look = scene_->look},
      random_(seed, Stream::kRecombination) {
  changes_.reserve(1);  // So that dragging a slider allocates nothing.
}

void ShowState::begin_tick(const AudioFrame& audio) {
  const bool has_beat = audio.rhythm.locked && !audio.silent && !settings_.paused;
  at_beat_ = audio.beat || !has_beat;
  at_bar_ = audio.bar || !has_beat;
  if (drag_ticks_left_ > 0 && --drag_ticks_left_ == 0) dragged_ = nullptr;
  if (stepped_set_ && --ticks_to_stepped_set_ == 0)
    put(set(kSetting.director.set, *std::exchange(stepped_set_, std::nullopt)));
  if (coming_ && change_is_due()) show_by_hand(coming_);
}

bool ShowState::change_is_due() const {
  const auto wait = static_cast<Wait>(settings_.change_wait.index);
  return wait == Wait::kNothing || (wait == Wait::kBeat ? at_beat_ : at_bar_);
}

std::span<const ShowChange> ShowState::apply(const Command& command) {
  changes_.clear();
  const Mode flame = settings_.look.flame.mode;
  const auto step = [&](const Step& asked) {
    if (asked.setting == &row_of(kSetting.look.flame.mode))
      return choose_flame(neighbouring_flame(flame, asked.by));
    if (asked.by_hand && asked.setting == &row_of(kSetting.director.set))
      return step_set_list(asked.by);
    const Set next = as_set(asked, asked.setting->get(settings_), scenes_.library());
    const std::vector<Set> companions = companions_of(next, settings_.look);
    change(next);
    for (const Set& companion : companions) change(companion);
  };
  const auto restore = [&](const RestoreScene& asked) {
    show_by_hand(asked.scene);
    news_.new_set = news_.calmed = news_.darkened = false;
  };
  std::visit(Overloaded{
                 [&](const Set& set) { change(set); },
                 step,
                 [&](Steer steer) { choose_flame(flame_towards(steer.heading, flame)); },
                 [&](const SetTie& asked) { tie(asked); },
                 [&](const ShowScene& asked) { ask_for(asked.scene); },
                 [&](const DirectedScene& asked) {
                   const SceneRef before = edited_scene();
                   direct(asked);
                   changes_.emplace_back(LookChange{before, scene_});
                   coming_ = nullptr;
                   news_.by_hand = true;
                 },
                 restore,
                 [&](const SceneSaved& saved) {
                   if (saved.scene->look == settings_.look) scene_ = saved.scene;
                 },
                 [&](const SceneRenamed& names) { rename(names); },
                 [&](const Rate& asked) { rate(asked); },
                 [&](const Store& asked) {
                   store(asked.slot, asked.scene ? asked.scene : edited_scene());
                 },
                 [&](EmptySlot asked) { store(asked.slot, nullptr); },
                 [&](Recall recall) { ask_for(scenes_.slots()[recall.slot]); },
                 [&](const NewTrack&) { news_.new_track = true; },
                 [&](Action action) { act(action); },
                 [&](const Paint&) { act(Action::kKeepScene); },
                 [](const ShowCard&) {},
                 [](const ShowLyrics&) {},
                 [](const NextPhoto&) {},
                 [](BeatCorrection) {},
             },
             command);
  return changes_;
}

void ShowState::act(Action action) {
  const auto show_neighbour = [&](int by) {
    ask_for(scenes_.neighbour((coming_ ? coming_ : scene_)->name, by, settings_.director));
  };
  switch (action) {
    case Action::kNextScene: show_neighbour(1); break;
    case Action::kPreviousScene: show_neighbour(-1); break;
    case Action::kRandomScene:
      ask_for(scenes_.any_recombination(settings_.director, random_));
      break;
    case Action::kRandomPalette:
      change(set(kSetting.look.palette.name, random_palette(random_.below(100'000))));
      break;
    case Action::kBack:
      if (coming_) {
        changes_.emplace_back(LookChange{std::exchange(coming_, nullptr), edited_scene()});
      } else {
        retrace(scenes_.go_back(edited_scene()));
      }
      break;
    case Action::kForward: retrace(scenes_.go_forward(edited_scene())); break;
    case Action::kRevert:
      if (original()->look != settings_.look) show_by_hand(original());
      break;
    case Action::kStar: toggle(Rating::kStarred); break;
    case Action::kBan:
      if (toggle(Rating::kBanned)) show_neighbour(1);
      break;
    case Action::kKeepScene:
      news_.kept = true;
      directed_size_.reset();
      break;
    case Action::kJoinPlan: news_.joins_plan = true; break;
    case Action::kStep: settings_.paused = true; break;
    case Action::kReset: break;
  }
}

void ShowState::change(const Set& set) {
  set.setting->saved_with == SavedWith::kScene ? change_look(set) : change_show(set);
}

void ShowState::change_look(const Set& set) {
  const auto& [setting, value] = set;
  const bool gradual = is_gradual(*setting, value);
  const SceneRef before = edited_scene();
  if (setting->get(settings_) != value) note_edit(gradual ? setting : nullptr);
  setting->set(settings_, value);
  if (settings_.look.flame.mode != before->look.flame.mode) {
    const FlameSettings& own = scene_->look.flame;
    settings_.look.flame.adapt = own.adapt || settings_.look.flame.mode != own.mode;
  }
  changes_.emplace_back(LookChange{before, edited_scene(), setting, gradual});
}

void ShowState::change_show(const Set& set) {
  SettingChange change{set.setting, set.setting->get(settings_), set.value};
  for (const auto& [setting, own] : own_values_.values()) change.in_mood |= setting == set.setting;
  if (const auto* list = std::get_if<SetListRef>(&set.value)) {
    change.before = std::exchange(stepped_set_, std::nullopt).value_or(settings_.director.set);
    // The director is about to leave the scene for the list's first, and undo must find it again.
    if (is_another(*list, settings_.director.set))
      changes_.emplace_back(LookChange{edited_scene(), edited_scene()});
    if (changes_mood(*list, settings_.director.set)) note_end_of_mood();
  }
  put(set);
  changes_.emplace_back(std::move(change));
}

void ShowState::note_end_of_mood() {
  for (const auto& [setting, value] : mood_of(settings_.director.set).values()) {
    if (setting->get(settings_) != value)
      changes_.emplace_back(SettingChange{setting, setting->get(settings_), value, true});
  }
}

void ShowState::step_set_list(int by) {
  const Setting& setting = row_of(kSetting.director.set);
  const Value before = stepped_set_.value_or(settings_.director.set);
  stepped_set_ = std::get<SetListRef>(stepped(setting, before, by, scenes_.library()));
  ticks_to_stepped_set_ = ticks_in(1.5F);
  changes_.emplace_back(LookChange{edited_scene(), edited_scene()});
  note_end_of_mood();
  changes_.emplace_back(SettingChange{&setting, before, *stepped_set_});
}

void ShowState::put(const Set& set) {
  const bool was_calm = settings_.master.calm;
  const bool was_dark = settings_.director.dark;
  const SetListRef earlier = settings_.director.set;
  set.setting->set(settings_, set.value);
  const SetListRef& list = settings_.director.set;
  if (changes_mood(list, earlier)) {
    exchange_mood(settings_, own_values_);
    own_values_ = exchange_mood(settings_, mood_of(list));
  }
  news_.new_set |= is_another(list, earlier);
  news_.calmed |= settings_.master.calm && !was_calm;
  news_.darkened |= settings_.director.dark && !was_dark;
}

void ShowState::rate(const Rate& rate) {
  changes_.emplace_back(
      RatingChange{rate.scene, rating_of(scenes_.ratings(), rate.scene), rate.rating});
  scenes_.rate(rate);
}

void ShowState::store(int slot, const SceneRef& scene) {
  changes_.emplace_back(SlotChange{slot, scenes_.slots()[slot], scene});
  scenes_.store(slot, scene);
}

void ShowState::rename(const SceneRenamed& names) {
  const Rating rating = rating_of(scenes_.ratings(), names.from);
  rate({names.from, Rating::kPlain});
  rate({names.to, rating});
  scenes_.rename(names);
  settings_.look = renamed(edited_scene(), names)->look;
  scene_ = renamed(scene_, names);
  coming_ = renamed(coming_, names);
}

void ShowState::tie(const SetTie& change) {
  const SceneRef before = edited_scene();
  note_edit(change.removed ? nullptr : change.tie.setting);
  if (change.removed) {
    settings_.look.ties.remove(change.tie);
  } else {
    settings_.look.ties.add(change.tie);
  }
  changes_.emplace_back(LookChange{before, edited_scene(), change.tie.setting, !change.removed});
}

/// Dragging a slider, or typing a formula, is one step of the way back until it pauses.
void ShowState::note_edit(const Setting* gradual) {
  if (gradual == nullptr || dragged_ != gradual) remember_look();
  dragged_ = gradual;
  drag_ticks_left_ = ticks_in(2);
  news_.by_hand = true;
}

void ShowState::retrace(const SceneRef& scene) {
  if (!scene) return;
  look_is_unseen_ = true;  // Or what is left would be remembered, and Back would seesaw.
  show_by_hand(scene);
}

/// Someone who picks a flame wants to see it, also in a scene from before flame.steer.
void ShowState::choose_flame(Mode flame) {
  if (scene_->role != Role::kStudy && is_written_upright(settings_.look))
    change(set(kSetting.look.flame.steer, true));
  change(set(kSetting.look.flame.mode, flame));
}

void ShowState::show(SceneRef scene) {
  remember_look();
  dragged_ = nullptr;
  news_.new_scene |= scene->name != scene_->name;
  scene_ = std::move(scene);
  settings_.look = scene_->look;
  was_directed_ = false;
  directed_size_.reset();
  news_.directed.reset();
}

void ShowState::direct(const DirectedScene& directed) {
  show(as_directed(directed, settings_));
  was_directed_ = true;
  directed_size_ = directed.size;
  news_.directed = directed;
}

void ShowState::ask_for(const SceneRef& scene) {
  if (!scene) return;
  // Another version of the scene that is showing is an edit, and no change of scene.
  if (change_is_due() || scene->name == scene_->name) return show_by_hand(scene);
  changes_.emplace_back(LookChange{edited_scene(), scene});
  coming_ = scene;
  news_.by_hand = true;
}

void ShowState::show_by_hand(const SceneRef& scene) {
  changes_.emplace_back(LookChange{edited_scene(), scene});
  show(scene);
  coming_ = nullptr;
  news_.by_hand = true;
}

bool ShowState::toggle(Rating rating) {
  const bool rated = rating_of(scenes_.ratings(), scene_->name) == rating;
  rate({scene_->name, rated ? Rating::kPlain : rating});
  return !rated;
}

void ShowState::remember_look() {
  if (!std::exchange(look_is_unseen_, true)) scenes_.remember(edited_scene());
}

ShowNews ShowState::end_tick() {
  changes_.clear();
  look_is_unseen_ = false;
  return std::exchange(news_, {});
}

SceneRef ShowState::original() const {
  const SceneRef saved = scenes_.library().scene(scene_->name);
  return saved && !was_directed_ ? saved : scene_;
}

SceneRef ShowState::edited_scene() const {
  auto scene = std::make_shared<Scene>(*scene_);
  scene->look = settings_.look;
  return scene;
}

}  // namespace emberscope
