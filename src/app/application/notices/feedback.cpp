#include "app/application/notices/feedback.hpp"

#include <fmt/format.h>

#include "emberscope/base/overloaded.hpp"
#include "emberscope/model/settings/values.hpp"

namespace emberscope {
namespace {

std::string setting_words(const Setting& setting, const Value& value) {
  if (setting.has(kNoNotice)) return {};
  if (&setting == &row_of(kSetting.director.on))
    return std::get<bool>(value) ? "scenes change by themselves" : "the scene is held";
  return fmt::format("{}: {}", setting.title(), shown_text(setting, value));
}

std::string rating_words(const RatingChange& change, const Library& library) {
  const bool lifted = change.after == Rating::kPlain;
  const bool of_star = (lifted ? change.before : change.after) == Rating::kStarred;
  return fmt::format("{}{} {}", lifted ? "un" : "", of_star ? "starred" : "banned",
                     library.title_of(change.scene));
}

std::string beat_words(BeatCorrection correction, const Rhythm& rhythm) {
  using enum BeatCorrection;
  if (correction == kAuto) return "the beat follows the music";
  if (!rhythm.locked) return correction == kTap ? "tap again" : "no beat to correct; tap one";
  if (correction == kOne) return "a bar starts here";
  if (correction == kEarlier) return "beat earlier";
  if (correction == kLater) return "beat later";
  return fmt::format("{}: {:.0f} bpm", correction == kTap ? "tap" : "tempo", rhythm.bpm);
}

}  // namespace

void Feedback::note(const Request& request, Origin origin, const Changes& changes) {
  for (const Change& change : changes) {
    // Someone else has done it, and that must not be missed.
    if (origin == Origin::kNetwork && !is_lasting(change))
      notices_.warn({words_for(change) + " (changed from the network, for this run)"});
  }
  if (origin != Origin::kController) return;
  if (const auto* correction = part_of<BeatCorrection>(request)) correction_ = *correction;
  notices_.tell_change(words_for(request, changes));
}

/// A phone shows its own refusals, and the network's are in the Setup panel, so that a stranger
/// cannot fill the screen.
void Feedback::note(const Refusal& refusal, Origin origin) {
  if (origin != Origin::kNetwork && origin != Origin::kPhone) notices_.warn({refusal.cause});
}

void Feedback::advance() {
  if (const auto correction = std::exchange(correction_, std::nullopt))
    notices_.tell_change(beat_words(*correction, engine_.audio().rhythm));
}

std::string Feedback::words_for(const Request& request, const Changes& changes) const {
  const Scene& scene = engine_.scene();
  if (const auto* recall = part_of<Recall>(request)) {
    const SceneRef& held = engine_.scenes().slots()[recall->slot];
    return fmt::format("slot {}: {}", recall->slot, held ? held->title() : "empty");
  }
  if (asks_for(request, Action::kBack)) return "back to " + scene.title();
  if (asks_for(request, Action::kForward)) return "forward to " + scene.title();
  if (asks_for(request, Action::kRevert)) return scene.title() + " as it is saved";
  if (changes.empty()) return {};
  const bool rates = std::holds_alternative<RatingChange>(changes.front().what);
  return words_for(rates ? changes.front() : changes.back());
}

std::string Feedback::words_for(const Change& change) const {
  return std::visit(
      Overloaded{
          [](const SettingChange& made) { return setting_words(*made.setting, made.after); },
          [&](const LookChange& made) {
            if (made.setting)
              return setting_words(*made.setting, made.setting->get(engine_.settings()));
            return (engine_.show().coming() ? "coming: " : "scene: ") + made.after->title();
          },
          [&](const RatingChange& made) { return rating_words(made, engine_.library()); },
          [](const SlotChange& made) { return fmt::format("stored in slot {}", made.slot); },
          [](const auto&) { return std::string{}; },
      },
      change.what);
}

}  // namespace emberscope
