#include "app/live/source_switch.hpp"

namespace emberscope {

void SourceSwitch::follow(const Settings& settings) {
  player_.follow(settings.player);
  if (settings.source == kTracksSource && player_.queue().empty()) {
    commands_.push(Origin::kScript, set("audio.source", std::string{kSystemSource}));
  } else if (std::exchange(source_, settings.source) != settings.source) {
    player_.stop();
    settings.source == kTracksSource ? player_.start() : sound_.listen(settings.source);
  }
  for (const SoundEvent& event : sound_.take_events()) {
    switch (event.kind) {
      case SoundEvent::Kind::kTrackStarted:
        covers_.announce(event.text, player_.sounding_file());
        break;
      case SoundEvent::Kind::kTrackSkipped: notices_.warn({"skipped " + event.text}); break;
      case SoundEvent::Kind::kDeviceChanged: notices_.tell("sound: now on " + event.text); break;
    }
  }
}

}  // namespace emberscope
