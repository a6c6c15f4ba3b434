#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "emberscope/music/sample.hpp"
#include "emberscope/music/track_facts.hpp"
#include "emberscope/music/track_queue.hpp"

namespace emberscope {

/// An opened piece of music.
struct OpenTrack {
  std::string title;
  /// Fills the front of the block, within full scale, and says how many samples that took; 0 is
  /// the end.
  std::function<std::size_t(std::span<StereoSample>)> read;
  double length = 0;  ///< In seconds; 0 if it is not known.
  /// Goes to so many seconds from the start. Empty if the track cannot.
  std::function<void(double)> seek;
  /// The title of what was last read, if that can change. This and the next may be empty.
  std::function<std::string()> title_now;
  /// May take a moment.
  std::function<std::optional<Loudness>()> loudness;
  AlbumPlace place;
};

/// How tracks are played one after another.
struct Mixing {
  bool levels = false;
  float crossfade = 0;  ///< Seconds.
};

/// Opens a piece of music, or throws an Error that names it. Called on the decoding thread.
using Track = std::function<OpenTrack()>;

}  // namespace emberscope
