#include "emberscope/engine/directing/director.hpp"

#include <algorithm>

#include "emberscope/engine/rendering/exposure.hpp"
#include "engine/directing/scene_filter.hpp"
#include "engine/directing/timing.hpp"

namespace emberscope {
namespace {

constexpr int kHeldTicks = ticks_in(45);
constexpr int kRecoveryTicks = ticks_in(4);
constexpr int kDudTicks = ticks_in(1);
constexpr float kSecondsToIdle = 4;
constexpr int kLongestWaitForPhrase = ticks_in(20);
constexpr int kLongestWaitForBar = ticks_in(6);
constexpr float kMostUsualStays = 1.6F;  // After these, any phrase will do for a change.
constexpr float kBuilding = 0.3F;
constexpr float kWorstMisfit = 0.28F;  // By which a scene's energy may be over the music's.
constexpr float kQuiet = 0.2F;         // Fullness, like the next three.
constexpr float kFairlyQuiet = 0.35F;
constexpr float kFullestAfterStop = 0.42F;
/// For a section that has not been heard yet. It is easier to level a scene down than up.
constexpr float kFullestGuess = 0.62F;

}  // namespace

Director::Director(std::uint64_t seed) : chooser_(seed), random_(seed, Stream::kTransition) {}

Director::Next Director::next(const DirectorView& now) {
  count_tick(now);
  unwanted_ &= now.settings.director.on;
  if (!now.settings.director.on || now.settings.paused) return std::nullopt;
  return now.plan != nullptr ? follow_plan(now) : follow_music(now);
}

void Director::count_tick(const DirectorView& now) {
  const AudioFrame& audio = now.audio;
  const bool dud =
      !audio.silent && (now.mean_heat <= kColdField || now.mean_heat > kWashedOutField);
  ++in_state_;
  ++stayed_;
  dud_ = dud ? dud_ + 1 : 0;
  track_is_new_ = std::max(track_is_new_ - 1, 0);
  if (audio.new_track) forget_track();
  if (state_ == State::kHeld && in_state_ >= kHeldTicks) enter(State::kPlaying);
  if (state_ == State::kRecovering && in_state_ > kRecoveryTicks) enter(State::kPlaying);
  has_plan_ = now.plan != nullptr;
  if (has_plan_) follower_.advance(*now.plan);
}

void Director::note(const ShowNews& news, const Scene& scene) {
  if (news.new_scene) {
    stayed_ = dud_ = track_is_new_ = 0;
    scene_energy_ = scene.energy();
    unwanted_ = false;
    chooser_.note_shown(scene);
  }
  if (news.new_set) chooser_.restart_set();
  // Even a scene that was chosen by hand gives way to these.
  unwanted_ |= news.new_set || (news.calmed && scene.energy() > kWildestCalmScene) ||
               (news.darkened && lights_the_room(scene.look));
  owes_join_ |= news.joins_plan;
  if (news.new_set || news.calmed || news.darkened) looks_ = {};
  if (news.by_hand) {
    chosen_ = {};
    follower_.note_astray();
  }
  if (news.by_hand || news.kept) {
    enter(State::kHeld);
    owes_join_ = false;
  }
  if (news.new_track) forget_track();
}

void Director::forget_track() {
  // The player tells of a track a moment after its first sound.
  if (stayed_ > ticks_in(1)) hues_.reset();
  track_is_new_ = ticks_in(1);
  looks_ = {};
}

TransitionStyle Director::style_for(const AudioFrame& audio, bool quick) {
  using enum TransitionStyle;
  if (audio.drop || audio.drop_pulse > 0.95F) return kCut;
  const float drive = quick || state_ == State::kRecovering ? 1 : audio.energy * audio.intensity;
  const std::array suited = drive > 0.55F   ? std::array{kRing, kWind, kBurn}
                            : drive > 0.25F ? std::array{kBurn, kMelt, kWind}
                                            : std::array{kFade, kMelt, kBurn};
  TransitionStyle style = last_style_;
  while (style == last_style_) style = random_.pick(suited);
  return last_style_ = style;
}

float Director::seconds_to_change(const ShowSettings& settings) const {
  const float held = state_ == State::kHeld ? real(kHeldTicks - in_state_) * kTickSeconds : 0;
  return std::max(held, has_plan_
                            ? follower_.seconds_left_in_block()
                            : usual_stay(within_calm(settings)) - real(stayed_) * kTickSeconds);
}

void Director::enter(State state) {
  state_ = state;
  in_state_ = 0;
}

Director::Next Director::follow_plan(const DirectorView& now) {
  const bool asked = unwanted_ || owes_join_;
  if (state_ == State::kHeld && !asked) return std::nullopt;
  const float stay = within_calm(now.settings).stay;
  // While a file is first listened through, a scene is chosen by ear, and that gets its stay.
  const bool just_chosen = chosen_.scene && stayed_ < ticks_in(stay);
  const bool at_once = asked || state_ == State::kIdle ||
                       (follower_.jumped() && !(follower_.song_is_new() && just_chosen));
  const bool may_join = (now.audio.bar || !now.audio.rhythm.locked) && follower_.astray() &&
                        !just_chosen && follower_.seconds_left_in_block() >= stay;
  if (!follower_.block_starts() && !at_once && !may_join) return std::nullopt;

  DirectedScene next = follower_.take();
  if (!follower_.block_starts())
    next.style = at_once ? TransitionStyle::kRing : TransitionStyle::kBurn;
  enter(State::kPlaying);
  chooser_.note_planned(*next.scene);
  unwanted_ = owes_join_ = false;
  chosen_ = {};
  return next;
}

Director::Next Director::follow_music(const DirectorView& now) {
  const AudioFrame& audio = now.audio;
  if (unwanted_ && !audio.silent) return change(now, audio.fullness);
  if (state_ == State::kHeld) return std::nullopt;
  if (state_ == State::kIdle) return audio.silent ? std::nullopt : change(now, kQuiet);
  if (audio.silent) return audio.silent_seconds < kSecondsToIdle ? std::nullopt : go_idle(now);
  if (state_ == State::kPlaying && dud_ > kDudTicks) return change(now, audio.fullness);

  if (track_is_new_ == 0) looks_.note(audio.section, chosen_);
  const DirectorSettings settings = within_calm(now.settings);
  if (stayed_ < ticks_in(settings.stay)) return std::nullopt;
  if (track_is_new_ > 0) return change(now, kQuiet);

  const std::int64_t overdue = stayed_ - ticks_in(usual_stay(settings));
  const int patience = std::min(ticks_in(usual_stay(settings)), kLongestWaitForPhrase);
  const bool has_no_beat = !audio.rhythm.locked && audio.onset && overdue > patience / 2;
  const bool waited_for_bar = overdue > patience && audio.bar;
  if (has_no_beat || waited_for_bar || overdue > patience + kLongestWaitForBar)
    return change(now, std::min(audio.fullness, kFullestGuess));
  return now.settings.master.calm && overdue < 0 ? std::nullopt : at_bar_line(now);
}

/// The scene has had its least stay.
Director::Next Director::at_bar_line(const DirectorView& now) {
  const AudioFrame& audio = now.audio;
  const HeardSection& section = audio.section;
  // Elsewhere it may be no more than a low note.
  const bool drops = audio.drop && (!audio.rhythm.locked || audio.build > kBuilding);
  if (drops) return come_in(now, 1);
  if (section.line == BarLine::kNotNow) return std::nullopt;
  const DirectorSettings settings = within_calm(now.settings);
  const float usual_stays = real(stayed_) * kTickSeconds / usual_stay(settings);
  const auto misfit_with = [&](float fullness) {
    const bool by_music = !settings.set && !settings.favourites;
    return by_music ? scene_energy_ - wish_for(fullness, 0, settings, now.settings.look).energy : 0;
  };

  if (section.line == BarLine::kBandEnters) return come_in(now, audio.drop_pulse > 0.9F ? 1 : 0.7F);
  // It may be for one bar only, so most is left to the levelling.
  if (section.line == BarLine::kBandStops)
    return misfit_with(kQuiet) > kWorstMisfit || usual_stays >= 1
               ? change(now, std::min(audio.fullness, kFullestAfterStop))
               : std::nullopt;
  if (audio.build > kBuilding) return std::nullopt;  // A drop is on its way.
  const float misfit = misfit_with(audio.fullness);
  if (misfit > kWorstMisfit || (misfit < -1.2F * kWorstMisfit && section.line != BarLine::kPlain))
    return change(now, std::min(audio.fullness, kFullestGuess));

  const bool is_quiet = audio.fullness < kFairlyQuiet;
  if (section.line == BarLine::kSectionEnd) {
    const bool stays_as_full = is_quiet == (section.next_fullness < kFairlyQuiet);
    if (Next earlier = stays_as_full ? bring_back(now, section.next_music) : std::nullopt)
      return earlier;
    if (usual_stays >= 1) return change(now, is_quiet ? audio.fullness : kFullestGuess);
  }
  if (section.bars == 1) return bring_back(now, section.music);
  if (section.line == BarLine::kPlain || usual_stays < kMostUsualStays) return std::nullopt;
  const Next earlier = bring_back(now, section.music);
  return earlier ? earlier : change(now, std::min(audio.fullness, kFullestGuess));
}

Director::Next Director::come_in(const DirectorView& now, float fullness) {
  const HeardSection& section = now.audio.section;
  const bool expected = section.next_fullness > 0.7F * fullness;
  const Next earlier = expected ? bring_back(now, section.next_music) : std::nullopt;
  return earlier ? earlier : change(now, fullness);
}

Director::Next Director::go_idle(const DirectorView& now) {
  enter(State::kIdle);
  follower_.note_astray();
  chosen_ = {};
  const SceneRef idle = chooser_.for_silence({now.library, now.ratings, now.settings.director});
  return idle ? Next{{.scene = idle, .style = style_for(now.audio, false)}} : std::nullopt;
}

Director::Next Director::change(const DirectorView& now, float fullness) {
  if (!hues_) hues_ = draw_hues(now.library, random_);
  const DirectorSettings settings = within_calm(now.settings);
  SceneWish wish = wish_for(fullness, hues_->at(fullness), settings, now.settings.look);
  if (dud_ > kDudTicks) wish.recombination = 0;
  const SceneRef scene = chooser_.next({now.library, now.ratings, settings}, wish);
  return begin(now, {.scene = scene, .hue = scene ? turn_towards(*scene, wish.hue) : 0});
}

Director::Next Director::bring_back(const DirectorView& now, std::optional<int> music) {
  if (!music) return std::nullopt;
  DirectedScene earlier = looks_.of(*music);
  const SceneFilter wanted{now.library, now.ratings, now.settings.director};
  const bool in_order = wanted.set() && !wanted.set()->shuffled;
  if (!earlier.scene || earlier.scene == chosen_.scene || in_order || !wanted(*earlier.scene))
    return std::nullopt;
  earlier.size = 1.1F;
  return begin(now, earlier);
}

Director::Next Director::begin(const DirectorView& now, DirectedScene next) {
  // A dud's successor gets time, so that music too faint for any scene brings no rush of news.
  enter(dud_ > kDudTicks ? State::kRecovering : State::kPlaying);
  // Also when there is no other scene to go to, or it would be sought on every tick.
  stayed_ = 0;
  unwanted_ = false;
  if (!next.scene) return std::nullopt;
  follower_.note_astray();
  next.style = style_for(now.audio, false);
  return chosen_ = next;
}

}  // namespace emberscope
