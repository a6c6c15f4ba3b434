#pragma once

#include <optional>
#include <string>

#include "app/application/change.hpp"
#include "app/application/player/player_thread.hpp"

namespace emberscope {

/// The other program that is heard playing music, if there is one.
class OtherPlayer {
 public:
  explicit OtherPlayer(const PlayerThread::Job& follow) : thread_(follow) {}

  /// Once a tick.
  void advance();
  const std::optional<PlayerStatus>& status() const { return status_; }

  /// Needs a status.
  Changes apply(const TransportCommand& command) const;
  /// Throws an Error if it has played on too far to find the way back.
  void return_to(const ReturnToTrack& track);
  /// Its place, counted on between two statuses.
  double seconds() const { return seconds_; }

 private:
  struct Return {
    ReturnToTrack goal;
    std::string from;  ///< The title that it set out from.
    int ticks = 0;
  };

  void go_on_returning();

  std::optional<PlayerStatus> status_;
  double seconds_ = 0;
  std::string earlier_title_;  ///< Of the track before this one.
  std::optional<Return> return_;
  PlayerThread thread_;
};

}  // namespace emberscope
