#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>

#include "emberscope/music/sample.hpp"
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
};

/// Opens a piece of music, or throws an Error that names it. Called on the decoding thread.
using Track = std::function<OpenTrack()>;

}  // namespace emberscope
