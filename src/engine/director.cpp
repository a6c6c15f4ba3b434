#include "emberscope/engine/director.hpp"

#include <algorithm>

#include "emberscope/base/sample.hpp"
#include "emberscope/engine/exposure.hpp"
#include "emberscope/engine/recombine.hpp"
#include "engine/draw_scene.hpp"
#include "engine/look_parts.hpp"
#include "engine/scene_filter.hpp"

namespace emberscope {
namespace {

constexpr float kWildScene = 0.5F;  // Energy.
constexpr int kHeldTicks = ticks_in(45);
constexpr int kRecoveryTicks = ticks_in(4);
constexpr int kDudTicks = ticks_in(1);
constexpr float kSecondsToIdle = 4;
constexpr std::size_t kRecentScenes = 14;

int usual_stay(const DirectorSettings& settings) {
  return ticks_in(settings.stay * mix(3.5F, 1.0F, settings.wildness));
}

/// The scene, but with the locked stages as they are now.
SceneRef within_locks(const SceneRef& scene, const Settings& now) {
  if (!scene) return nullptr;
  auto result = std::make_shared<Scene>(*scene);
  result->look = with_parts(scene->look, now.look, now.lock);
  return result;
}

DirectorSettings within_calm(const Settings& settings) {
  constexpr float kCalmStay = 30;
  DirectorSettings director = settings.director;
  if (settings.master.calm) {
    director.wildness = 0;
    director.stay = std::max(director.stay, kCalmStay);
  }
  return director;
}

}  // namespace

Director::Director(std::uint64_t seed)
    : random_(seed, Stream::kDirector), style_random_(seed, Stream::kTransition) {}

SceneRef Director::next(const Situation& now) {
  const AudioFrame& audio = now.audio;
  const bool dud =
      !audio.silent && (now.mean_heat <= kColdField || now.mean_heat > kWashedOutField);
  ++in_state_;
  ++stayed_;
  dud_ = dud ? dud_ + 1 : 0;
  track_is_new_ = audio.new_track ? ticks_in(1) : std::max(track_is_new_ - 1, 0);
  if (state_ == State::kHeld && in_state_ >= kHeldTicks) enter(State::kPlaying);
  if (state_ == State::kRecovering && in_state_ > kRecoveryTicks) enter(State::kPlaying);
  const bool was_calm = std::exchange(was_calm_, now.settings.master.calm);
  if (!now.settings.director.on || now.settings.paused) return nullptr;
  // A host who asks for calm is not left with a wild scene, even one chosen by hand.
  if (was_calm_ && !was_calm && scene_energy_ > kWildScene && !audio.silent) return change(now);

  switch (state_) {
    case State::kHeld: return nullptr;
    case State::kIdle: return audio.silent ? nullptr : change(now);
    case State::kRecovering:
    case State::kPlaying: break;
  }
  if (audio.silent) return audio.silent_seconds < kSecondsToIdle ? nullptr : go_idle(now);
  const bool leaves_dud = state_ == State::kPlaying && dud_ > kDudTicks;
  return leaves_dud || time_for_change(now) ? change(now) : nullptr;
}

void Director::note(const ShowChanges& changes, const Scene& scene) {
  if (changes.new_scene) {
    stayed_ = dud_ = track_is_new_ = 0;
    scene_energy_ = scene.energy;
    if (recent_.size() == kRecentScenes) recent_.pop_back();
    recent_.push_front(scene.name);
  }
  if (changes.by_hand) enter(State::kHeld);
  if (changes.new_track) track_is_new_ = ticks_in(1);
}

TransitionStyle Director::style_for(const AudioFrame& audio, bool by_hand) {
  using enum TransitionStyle;
  if (audio.drop) return kCut;
  const float drive = by_hand || state_ == State::kRecovering ? 1 : audio.energy * audio.intensity;
  const std::array suited = drive > 0.55F   ? std::array{kRing, kWind, kBurn}
                            : drive > 0.25F ? std::array{kBurn, kMelt, kWind}
                                            : std::array{kFade, kMelt, kBurn};
  TransitionStyle style = last_style_;
  while (style == last_style_) style = style_random_.pick(suited);
  return last_style_ = style;
}

float Director::seconds_to_change(const Settings& settings) const {
  const std::int64_t held = state_ == State::kHeld ? kHeldTicks - in_state_ : 0;
  return real(std::max(usual_stay(within_calm(settings)) - stayed_, held)) * kTickSeconds;
}

void Director::enter(State state) {
  state_ = state;
  in_state_ = 0;
}

SceneRef Director::go_idle(const Situation& now) {
  enter(State::kIdle);
  const SceneFilter allowed{now.library, now.ratings, false};
  const auto weight = [&](const Scene& scene) {
    return scene.role == Role::kIdle && allowed(scene) ? 1.0F : 0.0F;
  };
  return within_locks(draw_scene(now.library, random_, weight), now.settings);
}

SceneRef Director::change(const Situation& now) {
  // A dud's successor gets time, so that music too faint for any scene brings no rush of changes.
  const bool from_dud = dud_ > kDudTicks;
  enter(from_dud ? State::kRecovering : State::kPlaying);
  stayed_ = 0;
  return within_locks(choose(now, !from_dud), now.settings);
}

bool Director::time_for_change(const Situation& now) const {
  const AudioFrame& audio = now.audio;
  const DirectorSettings settings = within_calm(now.settings);
  if (stayed_ < ticks_in(settings.stay)) return false;
  if ((audio.drop && !now.settings.master.calm) || track_is_new_ > 0) return true;

  const std::int64_t overdue = stayed_ - usual_stay(settings);
  if (overdue > ticks_in(8)) return true;
  if (overdue < 0 || audio.build > 0.3F) return false;  // A drop is on its way.
  return audio.rhythm.locked ? audio.bar : audio.onset;
}

SceneRef Director::choose(const Situation& now, bool may_recombine) {
  const DirectorSettings settings = within_calm(now.settings);
  const float energy = saturate(0.6F * now.audio.energy + 0.9F * settings.wildness - 0.3F);
  const SceneFilter wanted{now.library, now.ratings, settings.favourites};
  if (may_recombine && !wanted.only_starred() && random_.chance(0.1F + 0.3F * settings.wildness)) {
    return std::make_shared<Scene>(recombine(now.library, now.ratings, energy, random_));
  }

  // With few scenes to choose from, a shorter memory has to do.
  for (std::size_t memory = recent_.size(); memory > 0; memory /= 2) {
    const auto remembered = recent_.begin() + static_cast<std::ptrdiff_t>(memory);
    SceneRef scene = draw_scene(now.library, random_, [&](const Scene& candidate) {
      const bool starred = rating_of(now.ratings, candidate.name) == Rating::kStarred;
      const bool fresh = std::find(recent_.begin(), remembered, candidate.name) == remembered;
      if (!fresh || !wanted(candidate) || (candidate.role != Role::kShow && !starred)) return 0.0F;
      return suitability(candidate, energy) * (starred ? 3.0F : 1.0F);
    });
    if (scene) return scene;
  }
  return nullptr;
}

}  // namespace emberscope
