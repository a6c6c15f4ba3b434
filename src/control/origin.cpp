#include "emberscope/control/origin.hpp"

#include "emberscope/base/error.hpp"
#include "emberscope/base/overloaded.hpp"

namespace emberscope {
namespace {

bool network_may(const Request& request) {
  return std::visit(Overloaded{
                        [&](const Command&) { return !is_one_of<Store, EmptySlot>(request); },
                        [&](const PlayerCommand&) {
                          return !is_one_of<RemoveTrack, QueueMusic, PlayFrom>(request) &&
                                 !asks_for(request, PlayerAction::kClearQueue);
                        },
                        [](const LibraryCommand&) { return false; },
                        [&](const ProgramCommand&) {
                          return asks_for(request, ProgramAction::kUndo) ||
                                 asks_for(request, ProgramAction::kRedo);
                        },
                    },
                    request);
}

/// With what undo makes of those.
bool phone_may(const Request& request) {
  if (const Setting* setting = setting_of(request)) return setting->has(kOnPhone);
  if (const auto* rate = part_of<Rate>(request)) return rate->rating != Rating::kBanned;
  if (const auto* transport = part_of<TransportCommand>(request))
    return !std::holds_alternative<SetRepeat>(*transport);
  const auto asks_for_any = [&](auto... actions) { return (asks_for(request, actions) || ...); };
  return is_one_of<Steer, ShowScene, PlayTrack, MoveTrack>(request) ||
         is_one_of<RestoreScene, RestoreQueue, ReturnToTrack>(request) ||
         asks_for_any(Action::kNextScene, Action::kPreviousScene, Action::kBack, Action::kStar,
                      PlayerAction::kTogglePause, PlayerAction::kNextTrack,
                      PlayerAction::kPreviousTrack, ProgramAction::kUndo);
}

}  // namespace

void require_allowed(const Request& request, Origin origin) {
  if (origin == Origin::kPhone && !phone_may(request))
    throw Error("that can be done only on the computer");
  if (origin != Origin::kNetwork) return;
  if (!network_may(request)) throw Error("that cannot be done from the network");
  const Setting* setting = setting_of(request);
  const auto* set = part_of<Set>(request);
  if (setting && setting->has(kOnlyOnFromNetwork) && !(set && std::get<bool>(set->value)))
    throw Error("the network can only turn the {} on", setting->title());
}

}  // namespace emberscope
