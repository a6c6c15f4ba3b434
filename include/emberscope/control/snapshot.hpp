#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "emberscope/control/keys/chord.hpp"
#include "emberscope/control/midi/midi_choice.hpp"
#include "emberscope/control/notice.hpp"
#include "emberscope/control/room_status.hpp"
#include "emberscope/engine/directing/director.hpp"
#include "emberscope/engine/rendering/tick_stage.hpp"
#include "emberscope/model/scene/signals.hpp"
#include "emberscope/music/player_status.hpp"
#include "emberscope/music/sound_status.hpp"
#include "emberscope/music/track_queue.hpp"

namespace emberscope {

struct ShowStatus {
  SceneRef scene;     ///< With every edit made since it was shown.
  SceneRef original;  ///< As the library has it or, if it is not there, as it was shown.
  SceneRef coming;    ///< The one that waits for its beat or bar, if any.
  std::shared_ptr<const Library> library;
  Ratings ratings;
  std::array<SceneRef, kSlots> slots;
  Director::State director{};
  float seconds_to_change = 0;

  std::int64_t ticks = 0;
  std::int64_t heard_ticks = 0;
  AudioFrame audio;
  AudioFrame scene_audio;  ///< As the scene hears it. With the next three, it gives the signals.
  float signal_time = 0;
  float scene_seconds = 0;
  std::uint64_t seed = 0;

  Size size;  ///< Of the picture.
  Colours colours;
  std::optional<Rect> logo;
  std::optional<Rect> caption;
  bool resting = false;

  bool is_edited() const { return original->look != scene->look; }
  SignalSource signal_source() const { return {scene_audio, signal_time, seed, scene_seconds}; }
};

struct MusicStatus {
  SoundStatus sound;
  std::optional<PlayerStatus> player;  ///< The one that the bar controls, if there is any.
  bool plays_own = false;              ///< The show hears the queue, or the demo music.
  std::shared_ptr<const TrackQueue> queue;
  int queue_track = 0;  ///< The one that plays, or would.
  SongMapRef song;      ///< Of the track that the show hears, if it is known.
  bool has_lyrics = false;

  /// Whether the player that would be heard, ours or another, has been stopped.
  bool is_paused() const {
    return player && !player->playing && (plays_own || !player->program.empty());
  }
};

struct HistoryStatus {
  /// What each would take back or do again, like "the ban of pyre". Empty if there is nothing.
  std::string undo;
  std::string redo;
  std::string deleted;  ///< The title of a scene or a set list, if undo would bring one back.
};

struct CaptureStatus {
  bool recording = false;
  Path clip_music;                     ///< Empty unless one is chosen.
  std::optional<float> clip_progress;  ///< Up to 1, while one is being made.
  std::optional<double> clip_seconds_left;
  Path last_clip;
};

struct ControllerStatus {
  std::vector<ControlHelp> keys;
  std::vector<ControlHelp> midi_bindings;
  std::string learning;  ///< The words that the next knob or pad will be bound to, if any.
  std::vector<MidiPortStatus> midi_ports;
  bool midi_ports_exclusive = false;
  bool clock_runs = false;
  int osc_port = 0;  ///< 0 if OSC is off.
  std::string osc_problem;
};

/// Recent averages.
struct Timings {
  float frames_a_second = 0;
  float ticks_a_second = 0;
  std::array<float, kTickStageNames.size()> stage_ms{};
  float paint_ms = 0;
};

enum class Quitting { kNo, kAsking, kAfterClip, kNow };

/// All that there is to show of the program at one moment. The panels read nothing else.
struct Snapshot {
  Settings settings;
  ShowStatus show;
  MusicStatus music;
  HistoryStatus history;
  CaptureStatus capture;
  ControllerStatus controllers;
  PhoneStatus phone;
  LightsStatus lights;
  std::string scene_to_replace;  ///< Its title, while saving waits for an answer.
  Quitting quitting = Quitting::kNo;
  std::vector<Notice> notices;
  Timings timings;
};

}  // namespace emberscope
