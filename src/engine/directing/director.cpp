#include "emberscope/engine/directing/director.hpp"

#include <algorithm>

#include "emberscope/base/tick.hpp"
#include "emberscope/engine/rendering/exposure.hpp"
#include "engine/directing/look_parts.hpp"

namespace emberscope {
namespace {

constexpr float kWildScene = 0.5F;  // Energy, like the next.
constexpr float kWorstMisfit = 0.33F;
constexpr int kHeldTicks = ticks_in(45);
constexpr int kRecoveryTicks = ticks_in(4);
constexpr int kDudTicks = ticks_in(1);
constexpr float kSecondsToIdle = 4;
constexpr int kLongestWaitForPhrase = ticks_in(12);
constexpr int kLongestWaitForBar = ticks_in(6);

int usual_stay(const DirectorSettings& settings) {
  return ticks_in(settings.stay * mix(3.0F, 1.0F, settings.wildness));
}

/// The scene, but with the locked stages as they are now.
SceneRef within_locks(const SceneRef& scene, const ShowSettings& now) {
  if (!scene) return nullptr;
  auto result = std::make_shared<Scene>(*scene);
  result->look = with_parts(scene->look, now.look, now.lock);
  return result;
}

DirectorSettings within_calm(const ShowSettings& settings) {
  constexpr float kCalmStay = 30;
  DirectorSettings director = settings.director;
  if (settings.master.calm) {
    director.wildness = 0;
    director.stay = std::max(director.stay, kCalmStay);
  }
  return director;
}

SceneWish wish_for(const AudioFrame& audio, const DirectorSettings& settings) {
  const float heard = audio.drop ? 1 : audio.energy;
  const float energy = saturate(0.1F + 0.8F * heard + 0.9F * (settings.wildness - 0.5F));
  // Some music never drops, and then its peaks have to do.
  return {.energy = energy,
          .recombination = audio.drop ? 0 : 0.1F + 0.3F * settings.wildness,
          .biggest = energy > 0.85F};
}

}  // namespace

Director::Director(std::uint64_t seed) : chooser_(seed), style_random_(seed, Stream::kTransition) {}

SceneRef Director::next(const DirectorView& now) {
  const AudioFrame& audio = now.audio;
  const bool dud =
      !audio.silent && (now.mean_heat <= kColdField || now.mean_heat > kWashedOutField);
  ++in_state_;
  ++stayed_;
  dud_ = dud ? dud_ + 1 : 0;
  track_is_new_ = audio.new_track ? ticks_in(1) : std::max(track_is_new_ - 1, 0);
  if (state_ == State::kHeld && in_state_ >= kHeldTicks) enter(State::kPlaying);
  if (state_ == State::kRecovering && in_state_ > kRecoveryTicks) enter(State::kPlaying);
  unwanted_ &= now.settings.director.on;
  if (!now.settings.director.on || now.settings.paused) return nullptr;
  if (unwanted_ && !audio.silent) return change(now);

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

void Director::note(const ShowNews& news, const Scene& scene) {
  if (news.new_scene) {
    stayed_ = dud_ = track_is_new_ = 0;
    scene_energy_ = scene.energy;
    unwanted_ = false;
    chooser_.note_shown(scene);
  }
  if (news.new_set) chooser_.restart_set();
  // Even a scene that was chosen by hand gives way to these.
  unwanted_ |= news.new_set || (news.calmed && scene.energy > kWildScene) ||
               (news.darkened && lights_the_room(scene.look));
  if (news.by_hand || news.kept) enter(State::kHeld);
  if (news.new_track) track_is_new_ = ticks_in(1);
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

float Director::seconds_to_change(const ShowSettings& settings) const {
  const std::int64_t held = state_ == State::kHeld ? kHeldTicks - in_state_ : 0;
  return real(std::max(usual_stay(within_calm(settings)) - stayed_, held)) * kTickSeconds;
}

void Director::enter(State state) {
  state_ = state;
  in_state_ = 0;
}

SceneRef Director::go_idle(const DirectorView& now) {
  enter(State::kIdle);
  return within_locks(chooser_.for_silence(now), now.settings);
}

SceneRef Director::change(const DirectorView& now) {
  // A dud's successor gets time, so that music too faint for any scene brings no rush of news.
  const bool from_dud = dud_ > kDudTicks;
  enter(from_dud ? State::kRecovering : State::kPlaying);
  // Also when there is no other scene to go to, or it would be sought on every tick.
  stayed_ = 0;
  unwanted_ = false;
  SceneWish wish = wish_for(now.audio, within_calm(now.settings));
  if (from_dud) wish.recombination = 0;
  return within_locks(chooser_.next(now, wish), now.settings);
}

bool Director::time_for_change(const DirectorView& now) const {
  const AudioFrame& audio = now.audio;
  const DirectorSettings settings = within_calm(now.settings);
  if (stayed_ < ticks_in(settings.stay)) return false;
  if ((audio.drop && !now.settings.master.calm) || track_is_new_ > 0) return true;

  const std::int64_t overdue = stayed_ - usual_stay(settings);
  const int patience = std::min(usual_stay(settings) / 2, kLongestWaitForPhrase);
  if (overdue > patience + kLongestWaitForBar) return true;
  if (audio.build > 0.3F) return false;  // A drop is on its way.
  if (!audio.rhythm.locked) return overdue >= 0 && (audio.onset || overdue > patience);

  const float misfit = std::abs(scene_energy_ - wish_for(audio, settings).energy);
  const bool by_music = !settings.set && !settings.favourites && !now.settings.master.calm;
  if (overdue > patience || (by_music && misfit > kWorstMisfit)) return audio.bar;
  return overdue >= 0 && audio.phrase;
}

}  // namespace emberscope
