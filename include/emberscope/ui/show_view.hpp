#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "emberscope/control/keys/chord.hpp"
#include "emberscope/engine/engine.hpp"
#include "emberscope/model/video_options.hpp"
#include "emberscope/music/player_status.hpp"
#include "emberscope/music/sound_status.hpp"
#include "emberscope/music/track_queue.hpp"
#include "emberscope/ui/library_edits.hpp"

namespace emberscope {

/// Recent averages, for the overlay.
struct Timings {
  float frames_a_second = 0;
  float ticks_a_second = 0;
  std::array<float, kTickStageNames.size()> stage_ms{};
  float paint_ms = 0;
};

struct ControllerStatus {
  std::vector<ControlHelp> keys;
  std::vector<ControlHelp> midi_bindings;
  std::vector<std::string> midi_ports;
  bool clock_runs = false;
  std::string learning;  ///< The words that the next knob or pad will be bound to, if any.
  int osc_port = 0;      ///< 0 if OSC is off.
  std::string osc_problem;
};

struct VideoRequest {
  Path music;  ///< Empty for the demo music.
  VideoOptions options;
  VideoShape shape = VideoShape::kWide;
  VideoType type = VideoType::kMp4;
  bool holds_scene = true;  ///< Otherwise the director takes over from it.
};

struct VideoStatus {
  std::optional<float> progress;  ///< Up to 1, while one is being made.
  Path made;                      ///< The last.
};

struct CommandHelp {
  std::string effect;
  std::string key;    ///< Empty if it has none.
  std::string words;  ///< That give it, for a MIDI mapping.
};

/// All that the interface shows. It keeps no copy.
struct ShowView {
  const Engine& engine;
  const SoundStatus& sound;
  const ControllerStatus& controllers;
  const Timings& timings;
  std::optional<PlayerStatus> player;  ///< The one that the bar controls, if there is any.
  const TrackQueue& queue;
  int queue_track;  ///< The one that plays, or would.
  bool recording;
  LibraryStatus library;
  VideoStatus video;
  /// Null until it has been rendered, which asking sets off.
  std::function<std::shared_ptr<const Picture>(const SceneRef&)> thumbnail;
  /// The same for a PlayerStatus's cover.
  std::function<std::shared_ptr<const Picture>(const Path&)> cover;
  std::function<CommandHelp(const Command&)> help_for;
};

struct PlayTrack {
  int track;
};

struct RemoveTrack {
  int track;
};

struct MoveTrack {
  int track;
  int target;  ///< The track whose row it takes.
};

struct ClearQueue {};

using QueueEdit = std::variant<PlayTrack, RemoveTrack, MoveTrack, ClearQueue>;

/// What files are opened for. Those of the first two take the queue's place.
enum class FileChoice { kFiles, kFolder, kMoreFiles, kAnotherFolder, kLogo, kColours, kScene };

/// All that the user asked for in one frame.
struct Requests {
  Commands commands;
  std::vector<KeyPress> keys;
  bool touched = false;  ///< Wakes a show that rests.
  bool redraw = false;   ///< Something has happened to a window, which may have lost its picture.
  std::vector<std::filesystem::path> dropped;
  std::optional<FileChoice> choose;  ///< Asks for the desktop's file dialog.
  std::vector<PlayerRequest> player;
  std::vector<QueueEdit> queue;
  std::vector<LibraryEdit> library;
  bool editing = false;  ///< The scene is being worked on.
  std::optional<VideoRequest> video;
  bool cancel_video = false;
  std::optional<std::string> learn;   ///< Words to bind; empty to stop learning.
  std::optional<std::string> forget;  ///< A MIDI control to unbind.
};

}  // namespace emberscope
