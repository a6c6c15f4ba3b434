#pragma once

#include <optional>
#include <stop_token>

#include "emberscope/base/latest.hpp"
#include "emberscope/base/mailbox.hpp"
#include "emberscope/music/player_status.hpp"

// The desktop's music players. Each function is a thread's job, and runs until `stop`.

namespace emberscope::platform {

/// Lies between a player and whoever shows and controls it.
struct PlayerLink {
  Latest<std::optional<PlayerStatus>> status;
  Mailbox<TransportCommand> commands{64};
};

/// Gives the status of the other program that is heard, or last was, and passes commands on to it.
void follow_other_players(PlayerLink& link, const std::stop_token& stop);

/// Shows our player to the desktop for as long as it has a status, and posts what is asked of it.
void offer_player(PlayerLink& link, const std::stop_token& stop);

}  // namespace emberscope::platform
