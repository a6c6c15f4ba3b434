#include "app/application/undo/retracing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "emberscope/base/overloaded.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/model/settings/values.hpp"

namespace emberscope {
namespace {

/// An edit elsewhere in the queue leaves the music playing, and so does its undoing.
bool moves_place(const QueueChange& change) {
  const auto& [kind, before, after, title] = change;
  return kind == QueueChange::Kind::kSkipped || kind == QueueChange::Kind::kSought ||
         before.tracks != after.tracks || before.place.track != after.place.track ||
         before.source != after.source;
}

Request retracing(const OtherPlayerChange& change, Way way) {
  if (way == Way::kRedo)
    return std::visit([](auto again) { return Request{again}; }, change.command);
  const auto* skip = std::get_if<SkipTracks>(&change.command);
  return ReturnToTrack{change.before.title, change.before.seconds, skip ? -skip->by : 0};
}

Request retracing(const Change& change, Way way) {
  const bool back = way == Way::kUndo;
  const auto goal = [back](const auto& made) { return back ? made.before : made.after; };
  return std::visit(
      Overloaded{
          [&](const SettingChange& made) -> Request {
            return Set{made.setting, goal(made)};
          },
          [&](const LookChange& made) -> Request { return RestoreScene{goal(made)}; },
          [&](const RatingChange& made) -> Request {
            return Rate{made.scene, goal(made)};
          },
          [&](const SlotChange& made) {
            return goal(made) ? Request{Store{made.slot, goal(made)}} : EmptySlot{made.slot};
          },
          [&](const QueueChange& made) -> Request {
            return RestoreQueue{goal(made), moves_place(made)};
          },
          [&](const OtherPlayerChange& made) { return retracing(made, way); },
          [&](const FileChange& made) -> Request {
            return RepeatEdit{back ? made.edit.reversed() : made.edit};
          },
          [&](const RenameChange& made) -> Request {
            return RenameScene{back ? made.after : made.before, goal(made)};
          },
          [&](const BindingChange& made) -> Request {
            return BindMidi{made.sent, goal(made)};
          },
          [&](const PlanChange& made) -> Request {
            return RestorePlan{made.file, goal(made)};
          },
          [&](const LightsChange& made) -> Request { return SetLights{goal(made)}; },
      },
      change.what);
}

std::string name_of(const SettingChange& change, const Library& /*library*/) {
  const Setting& setting = *change.setting;
  if (&setting == &row_of(kSetting.director.on))
    return std::get<bool>(change.after) ? "letting the scene go" : "holding the scene";
  if (std::holds_alternative<bool>(change.after))
    return fmt::format("turning {} {}", setting.title(), shown_text(setting, change.after));
  const bool comes_and_goes = std::holds_alternative<ArtworkRef>(change.after) ||
                              std::holds_alternative<Caption>(change.after);
  if (!comes_and_goes) return "the change of " + setting.title();
  return (change.after == setting.blank() ? "the removal of the " : "the new ") + setting.title();
}

std::string name_of(const LookChange& change, const Library& /*library*/) {
  if (change.setting) return "the change of " + change.setting->title();
  const bool is_another = change.after->name != change.before->name;
  return (is_another ? "the change to " : "the change of ") + change.after->title();
}

std::string name_of(const RatingChange& change, const Library& library) {
  const bool lifted = change.after == Rating::kPlain;
  const bool of_star = (lifted ? change.before : change.after) == Rating::kStarred;
  return fmt::format("{}{} {}", lifted ? "the removal of " : "",
                     of_star ? "the star on" : "the ban of", library.title_of(change.scene));
}

std::string name_of(const SlotChange& change, const Library& /*library*/) {
  return fmt::format("storing slot {}", change.slot);
}

std::string name_of(const QueueChange& change, const Library& /*library*/) {
  switch (change.kind) {
    case QueueChange::Kind::kReplaced: return "the new queue";
    case QueueChange::Kind::kAdded: return "adding to the queue";
    case QueueChange::Kind::kRemoved: return "the removal of " + excerpt(change.title);
    case QueueChange::Kind::kMoved: return "moving " + excerpt(change.title);
    case QueueChange::Kind::kEmptied: return "emptying the queue";
    case QueueChange::Kind::kShuffled: return "the change of shuffle";
    case QueueChange::Kind::kSkipped: return "skipping " + excerpt(change.title);
    case QueueChange::Kind::kSought: break;
  }
  return "the jump in " + excerpt(change.title);
}

std::string name_of(const OtherPlayerChange& change, const Library& /*library*/) {
  const bool skipped = std::holds_alternative<SkipTracks>(change.command);
  return (skipped ? "skipping " : "the jump in ") + excerpt(change.before.title);
}

std::string name_of(const FileChange& change, const Library& /*library*/) {
  return (change.edit.after ? "saving " : "deleting ") + change.title;
}

std::string name_of(const RenameChange& change, const Library& /*library*/) {
  return "renaming " + change.before;
}

std::string name_of(const BindingChange& change, const Library& /*library*/) {
  return (change.after ? "binding " : "forgetting ") + to_text(change.sent);
}

std::string name_of(const PlanChange& change, const Library& /*library*/) {
  return std::string{change.name};
}

std::string name_of(const LightsChange& change, const Library& /*library*/) {
  if (change.after.size() == change.before.size()) return "the change of a light";
  return change.after.size() > change.before.size() ? "the new light" : "the removal of a light";
}

}  // namespace

Requests requests_to_retrace(const Changes& step, Way way) {
  Requests requests;
  requests.reserve(step.size());
  for (const Change& change : step) requests.push_back(retracing(change, way));
  if (way == Way::kUndo) std::ranges::reverse(requests);
  return requests;
}

std::string name_of_step(const Changes& step, const Library& library) {
  // A change of look comes with others: a ban leaves the scene, and a new flame may steer it.
  const auto cause = std::ranges::find_if(
      step, [](const Change& change) { return !std::holds_alternative<LookChange>(change.what); });
  return std::visit([&](const auto& made) { return name_of(made, library); },
                    (cause != step.end() ? *cause : step.back()).what);
}

}  // namespace emberscope
