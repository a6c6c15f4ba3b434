#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>

#include "emberscope/base/sample.hpp"

namespace emberscope {

/// An opened piece of music.
struct OpenTrack {
  std::string title;
  /// Fills the front of the block, within full scale, and says how many samples that took; 0 is
  /// the end.
  std::function<std::size_t(std::span<StereoSample>)> read;
};

/// Opens a piece of music, or throws an Error that names it. Called on the decoding thread.
using Track = std::function<OpenTrack()>;

}  // namespace emberscope
