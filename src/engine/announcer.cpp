#include "emberscope/engine/announcer.hpp"

#include "emberscope/base/sample.hpp"

namespace emberscope {

void Announcer::note(const Command& command, const MessageSettings& settings, Size field) {
  if (const auto* set = std::get_if<Set>(&command)) {
    if (const auto* words = std::get_if<Words>(&set->value)) start_message(words->stamp, field);
    if (const auto* image = std::get_if<StampRef>(&set->value)) start_message(*image, field);
  }
  // The host's own message matters more than a title.
  const auto* track = std::get_if<NewTrack>(&command);
  if (track != nullptr && settings.titles && !burner_.shows(message_)) {
    burner_.start(track->title.stamp, field);
  }
}

void Announcer::repeat_message(const MessageSettings& settings, Size field) {
  const bool due = settings.repeat > 0 && ticks_since_message_ >= ticks_in(settings.repeat);
  if (due && message_ && !burner_.showing()) start_message(message_, field);
  ++ticks_since_message_;
}

void Announcer::start_message(StampRef stamp, Size field) {
  message_ = std::move(stamp);
  ticks_since_message_ = 0;
  burner_.start(message_, field);
}

}  // namespace emberscope
