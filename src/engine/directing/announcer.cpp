#include "emberscope/engine/directing/announcer.hpp"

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
}

void Announcer::show_track(const NewTrack& track, const MessageSettings& settings) {
  // The host's own message matters more than a title.
  if (!message_ || burning_ != message_) burn(settings.titles ? track.title.stamp : nullptr);
  coming_.cover = settings.covers ? track.cover : nullptr;
}

Announcement Announcer::take(const MessageSettings& settings) {
  const bool due = settings.repeat > 0 && ticks_since_message_ >= ticks_in(settings.repeat);
  if (due && message_ && !burning_) start_message(message_);
  ++ticks_since_message_;
  return std::exchange(coming_, {});
}

void Announcer::start_message(StampRef message) {
  message_ = std::move(message);
  ticks_since_message_ = 0;
  burn(message_);
}

void Announcer::burn(StampRef words) { coming_.words = burning_ = std::move(words); }

}  // namespace emberscope
