#include "app/live/source_switch.hpp"

#include "app/tracks.hpp"

namespace emberscope {

void SourceSwitch::load(const std::vector<Path>& paths) {
  if (paths.empty()) return;
  tracks_.clear();
  for (const Path& path : paths) {
    tracks_.emplace_back([path] { return open_track(std::make_shared<AudioFile>(path)); });
  }
  commands_.push(Origin::kScript, set("audio.source", std::string{kTracksSource}));
  if (source_ == kTracksSource) source_.reset();
}

void SourceSwitch::follow(const Settings& settings) {
  if (source_ != settings.source) {
    source_ = settings.source;
    if (source_ != kTracksSource) {
      sound_.listen(*source_);
    } else if (tracks_.empty()) {
      commands_.push(Origin::kScript, set("audio.source", std::string{kSystemSource}));
    } else {
      sound_.play(tracks_);
    }
  }
  for (SoundEvent& event : sound_.take_events()) {
    switch (event.kind) {
      case SoundEvent::Kind::kTrackStarted:
        commands_.push(Origin::kScript, NewTrack{{std::move(event.text)}});
        break;
      case SoundEvent::Kind::kTrackSkipped: notices_.warn({"skipped " + event.text}); break;
      case SoundEvent::Kind::kDeviceChanged: notices_.tell("sound: now on " + event.text); break;
    }
  }
}

void SourceSwitch::apply(Action action) {
  if (action == Action::kPause) sound_.toggle_pause();
  if (action == Action::kNextTrack) sound_.skip(1);
  if (action == Action::kPreviousTrack) sound_.skip(-1);
}

}  // namespace emberscope
