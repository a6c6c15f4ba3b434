#include "emberscope/engine/directing/announcer.hpp"

#include "emberscope/base/tick.hpp"

namespace emberscope {

void Announcer::note(const Command& command, MessageBurner& burner) {
  const auto* set = std::get_if<Set>(&command);
  if (set == nullptr) return;
  if (const auto* words = std::get_if<Words>(&set->value)) start_message(words->stamp, burner);
  if (const auto* image = std::get_if<StampRef>(&set->value)) start_message(*image, burner);
}

void Announcer::show_title(StampRef title, MessageBurner& burner) const {
  // The host's own message matters more than a title.
  if (!burner.shows(message_)) burner.start(std::move(title));
}

void Announcer::repeat_message(const MessageSettings& settings, MessageBurner& burner) {
  const bool due = settings.repeat > 0 && ticks_since_message_ >= ticks_in(settings.repeat);
  if (due && message_ && !burner.showing()) start_message(message_, burner);
  ++ticks_since_message_;
}

void Announcer::start_message(StampRef stamp, MessageBurner& burner) {
  message_ = std::move(stamp);
  ticks_since_message_ = 0;
  burner.start(message_);
}

}  // namespace emberscope
