#include "app/live/jukebox.hpp"

#include "app/tracks.hpp"

namespace emberscope {

void Jukebox::load(const std::vector<Path>& paths) {
  tracks_.clear();
  for (const Path& path : paths) {
    tracks_.emplace_back([path] { return recording_of(std::make_shared<AudioFile>(path)); });
  }
  house_.commands.emplace_back(set("audio.source", std::string{kTracksSource}));
  if (source_ == kTracksSource) source_.reset();
}

void Jukebox::follow(const Settings& settings) {
  if (source_ != settings.source) {
    source_ = settings.source;
    if (source_ != kTracksSource) {
      sound_.listen(*source_);
    } else if (tracks_.empty()) {
      house_.commands.emplace_back(set("audio.source", std::string{kSystemSource}));
    } else {
      sound_.play(tracks_);
    }
  }
  for (SoundEvent& event : sound_.take_events()) {
    switch (event.kind) {
      case SoundEvent::Kind::kTrackStarted:
        house_.commands.emplace_back(NewTrack{{std::move(event.text)}});
        break;
      case SoundEvent::Kind::kTrackSkipped: house_.warn({"skipped " + event.text}); break;
      case SoundEvent::Kind::kDeviceChanged: house_.tell("sound: now on " + event.text); break;
    }
  }
}

void Jukebox::obey(Action action) {
  if (action == Action::kPause) sound_.toggle_pause();
  if (action == Action::kNextTrack) sound_.skip(1);
  if (action == Action::kPreviousTrack) sound_.skip(-1);
}

}  // namespace emberscope
