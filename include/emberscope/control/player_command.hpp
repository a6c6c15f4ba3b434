#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "emberscope/music/player_status.hpp"
#include "emberscope/music/track_queue.hpp"

namespace emberscope {

enum class PlayerAction {
  kTogglePause,
  kNextTrack,
  kPreviousTrack,
  kSeekForward,
  kSeekBack,
  kToggleMute,
  kClearQueue,
};

// Rows are those of the queue, from 0.

struct PlayTrack {
  int row;
};

/// It joins the queue, if it is not in it.
struct PlayFrom {
  Path track;
  double seconds;
};

struct RemoveTrack {
  int row;
};

struct MoveTrack {
  int row;
  int to;
};

struct QueueMusic {
  std::vector<Path> tracks;
  bool replaces;  ///< Otherwise they are added at the end.
};

/// All that undo must know to bring a queue back.
struct QueueState {
  std::shared_ptr<TrackQueue> tracks;  ///< Shared with its other states, which differ in `order`.
  std::vector<int> order;
  TrackPlace place;
  std::string source;  ///< What the show listened to.
  bool paused = false;
};

struct RestoreQueue {
  QueueState state;
  bool with_place;  ///< Otherwise the music plays on, if it is in that queue.
};

/// Takes another program back to a track that it has skipped.
struct ReturnToTrack {
  std::string title;
  double seconds;
  int by;  ///< Tracks.
};

/// What the player can be told. A TransportCommand goes to whichever player is the one to hear.
using PlayerCommand = std::variant<PlayerAction, TransportCommand, PlayTrack, PlayFrom, RemoveTrack,
                                   MoveTrack, QueueMusic, RestoreQueue, ReturnToTrack>;

}  // namespace emberscope
