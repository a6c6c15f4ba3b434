#include "app/application/player/other_player.hpp"

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/base/tick.hpp"

namespace emberscope {

void OtherPlayer::advance() {
  const std::optional<PlayerStatus> before = std::exchange(status_, thread_.link->status.get());
  if (before && status_ && before->title != status_->title && !before->title.empty())
    earlier_title_ = before->title;
  if (status_ && status_->playing) seconds_ += 1.0 / kTickRate;
  if (status_ &&
      (!before || before->seconds != status_->seconds || before->title != status_->title))
    seconds_ = status_->seconds;
  if (!status_) return_.reset();
  if (return_) go_on_returning();
}

Changes OtherPlayer::apply(const TransportCommand& command) const {
  thread_.link->commands.post(command);
  if (const auto* skip = std::get_if<SkipTracks>(&command))
    return {{OtherPlayerChange{*status_, *skip}}};
  if (const auto* seek = std::get_if<SeekTo>(&command))
    return {{OtherPlayerChange{*status_, *seek}}};
  return {};
}

void OtherPlayer::return_to(const ReturnToTrack& track) {
  const bool is_near = status_ && (track.title == status_->title ||
                                   (track.by != 0 && track.title == earlier_title_));
  if (!is_near)
    throw Error("the player has gone on too far to go back to {}", excerpt(track.title));
  if (track.by == 0) {
    apply(SeekTo{track.seconds});
  } else {
    apply(SkipTracks{track.by});
    return_ = {track, status_->title};
  }
}

/// A status comes twice a second. Most players take a first Previous to start the track again.
void OtherPlayer::go_on_returning() {
  constexpr int kTicksToAnswer = ticks_in(0.7F);
  const auto& [goal, from, ticks] = *return_;
  ++return_->ticks;
  if (ticks >= kTicksToAnswer && status_->title == goal.title) {
    apply(SeekTo{goal.seconds});
    return_.reset();
  } else if (ticks == 2 * kTicksToAnswer && status_->title == from && goal.by < 0) {
    apply(SkipTracks{goal.by});
  } else if (ticks > 6 * kTicksToAnswer) {
    return_.reset();
  }
}

}  // namespace emberscope
