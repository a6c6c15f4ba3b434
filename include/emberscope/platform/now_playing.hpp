#pragma once

#include <stop_token>
#include <string>

#include "emberscope/base/mailbox.hpp"

namespace emberscope::platform {

/// Until `stop`, posts "Artist - Title" whenever a music player on the desktop starts a track.
void watch_players(Mailbox<std::string>& titles, const std::stop_token& stop);

}  // namespace emberscope::platform
