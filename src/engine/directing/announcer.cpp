#include "emberscope/engine/directing/announcer.hpp"

#include <algorithm>
#include <utility>

#include "emberscope/base/tick.hpp"

namespace emberscope {

void Announcer::note_burning(const StampRef& words) {
  if (!coming_.words) burning_ = words;
}

void Announcer::note(const Command& command, const MessageSettings& settings) {
  if (const auto* track = std::get_if<NewTrack>(&command)) show_track(*track, settings);
  const auto* set = std::get_if<Set>(&command);
  if (set == nullptr) return;
  if (const auto* words = std::get_if<Words>(&set->value)) start_message(words->stamp);
  if (const auto* image = std::get_if<StampRef>(&set->value)) start_message(*image);
  const auto* list = std::get_if<MessageList>(&set->value);
  if (list == nullptr || (!list->messages.empty() && !list->messages.back().stamp)) return;
  // The host sees at once what has been added, or how it now looks.
  if (std::exchange(listed_count_, list->messages.size()) + 1 == listed_count_)
    turn_ = listed_count_ - 1;
  if (burning_ == listed_) burn(nullptr);
  ticks_to_turn_ = 0;
}

void Announcer::show_track(const NewTrack& track, const MessageSettings& settings) {
  // The host's own message matters more than a title.
  const bool is_hosts = burning_ && (burning_ == message_ || burning_ == listed_);
  if (!is_hosts) burn(settings.titles ? track.title.stamp : nullptr);
  coming_.cover = settings.covers ? track.cover : nullptr;
}

Announcement Announcer::take(const MessageSettings& settings, bool is_awake) {
  const bool due = settings.repeat > 0 && ticks_since_message_ >= ticks_in(settings.repeat);
  if (due && message_ && !burning_) start_message(message_);
  ++ticks_since_message_;
  const std::vector<Words>& list = settings.list.messages;
  ticks_to_turn_ = std::clamp<std::int64_t>(ticks_to_turn_ - 1, 0, ticks_in(settings.every));
  if (ticks_to_turn_ == 0 && is_awake && !burning_ && !list.empty() &&
      list[turn_ % list.size()].stamp) {
    burn(listed_ = list[turn_++ % list.size()].stamp);
    ticks_to_turn_ = ticks_in(settings.every);
  }
  return std::exchange(coming_, {});
}

void Announcer::start_message(StampRef message) {
  message_ = std::move(message);
  ticks_since_message_ = 0;
  burn(message_);
}

void Announcer::burn(StampRef words) { coming_.words = burning_ = std::move(words); }

}  // namespace emberscope
