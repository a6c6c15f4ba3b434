#pragma once

#include <array>

#include "emberscope/audio/track.hpp"
#include "emberscope/base/error.hpp"
#include "emberscope/base/path.hpp"

namespace emberscope {

using TickSound = std::array<StereoSample, kSamplesPerTick>;

/// Asked once a tick.
using StopTest = std::function<bool()>;

class Stopped : public Error {
 public:
  Stopped() : Error("interrupted, so nothing is written") {}
};

/// A file followed by silence, or the demo music round and round.
class Soundtrack {
 public:
  /// An empty `file` is the demo music. Throws an Error that names it.
  explicit Soundtrack(
      const Path& file, StopTest is_stopped = [] { return false; });

  /// Throws Stopped, which so ends any reading of the music, however long.
  TickSound next_tick();
  /// For a file.
  void seek(std::int64_t tick) const { music_.seek(static_cast<double>(tick) / kTickRate); }

  /// Whether the last tick lay wholly past the music's end.
  bool ended() const { return ended_; }
  double claimed_seconds() const { return claimed_seconds_; }
  /// Empty for the demo music.
  const std::string& title() const { return title_; }

 private:
  std::size_t fill(std::span<StereoSample> block) const;

  StopTest is_stopped_;
  bool demo_;
  OpenTrack music_;
  double claimed_seconds_ = 0;
  std::string title_;
  bool ended_ = false;
};

}  // namespace emberscope
