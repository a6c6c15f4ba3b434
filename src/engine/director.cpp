#include "emberscope/engine/director.hpp"

#include <algorithm>

#include "emberscope/base/sample.hpp"
#include "emberscope/engine/exposure.hpp"
#include "engine/draw_scene.hpp"
#include "engine/scene_filter.hpp"

namespace emberscope {
namespace {

constexpr int kRespectTicks = ticks_in(45);
constexpr int kDudTicks = ticks_in(1);
constexpr float kSecondsToIdle = 4;
constexpr std::size_t kRecentScenes = 14;

/// The scene, but with the locked stages as they are now.
ShowScene within_locks(const SceneRef& scene, const Settings& now) {
  Settings merged{.look = scene->look};
  for (const Setting& setting : setting_table()) {
    if (setting.lock && now.lock.*setting.lock) setting.set(merged, setting.get(now));
  }
  merged.look.ties = {};
  for (const Tie& tie : scene->look.ties) {
    if (!(now.lock.*tie.setting->lock)) merged.look.ties.add(tie);
  }
  for (const Tie& tie : now.look.ties) {
    if (now.lock.*tie.setting->lock) merged.look.ties.add(tie);
  }
  auto result = std::make_shared<Scene>(*scene);
  result->look = merged.look;
  return {result};
}

}  // namespace

Director::Director(std::uint64_t seed) : random_(seed, Stream::kDirector) {}

std::optional<ShowScene> Director::cue(const Situation& now) {
  const bool dud = !now.audio.silent && (now.brightness <= kNearBlack || now.brightness > 0.75F);
  ++stayed_;
  dud_ = dud ? dud_ + 1 : 0;
  hands_off_ = std::max(hands_off_ - 1, 0);
  track_is_new_ = std::max(track_is_new_ - 1, 0);
  if (now.audio.new_track) note_new_track();
  if (!now.settings.director.on || now.settings.paused || hands_off_ > 0) return std::nullopt;

  SceneRef next;
  if (now.audio.silent) {
    if (idling_ || now.audio.silent_seconds < kSecondsToIdle) return std::nullopt;
    next = draw_scene(now.library, random_,
                      [](const Scene& scene) { return scene.role == Role::kIdle ? 1.0F : 0.0F; });
  } else if (idling_ || time_for_change(now)) {
    next = choose(now);
    stayed_ = 0;
  }
  return next ? std::optional{within_locks(next, now.settings)} : std::nullopt;
}

bool Director::time_for_change(const Situation& now) const {
  const AudioFrame& audio = now.audio;
  const DirectorSettings& settings = now.settings.director;
  // A dud's successor gets time, so that music too faint for any scene brings no rush of changes.
  if (dud_ > kDudTicks && (!rising_from_dud_ || stayed_ > ticks_in(4))) return true;
  if (stayed_ < ticks_in(settings.stay)) return false;
  if (audio.drop || track_is_new_ > 0) return true;

  const std::int64_t overdue =
      stayed_ - ticks_in(settings.stay * mix(3.5F, 1.0F, settings.wildness));
  if (overdue > ticks_in(8)) return true;
  if (overdue < 0 || audio.build > 0.3F) return false;  // A drop is on its way.
  return audio.rhythm.locked ? audio.bar : audio.onset;
}

SceneRef Director::choose(const Situation& now) {
  const DirectorSettings& settings = now.settings.director;
  const float energy = saturate(0.6F * now.audio.energy + 0.9F * settings.wildness - 0.3F);
  const SceneFilter wanted{now.library, now.ratings, settings.favourites};
  const bool may_gamble = !wanted.only_starred() && dud_ <= kDudTicks;
  if (may_gamble && random_.chance(0.1F + 0.3F * settings.wildness)) {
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

void Director::note_shown(const Scene& scene) {
  idling_ = scene.role == Role::kIdle;
  rising_from_dud_ = dud_ > kDudTicks || recent_.empty();
  stayed_ = dud_ = track_is_new_ = 0;
  if (recent_.size() == kRecentScenes) recent_.pop_back();
  recent_.push_front(scene.name);
}

void Director::note_hand_change() { hands_off_ = kRespectTicks; }

void Director::note_new_track() { track_is_new_ = ticks_in(1); }

}  // namespace emberscope
