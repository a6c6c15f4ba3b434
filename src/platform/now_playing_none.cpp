#include "emberscope/platform/now_playing.hpp"

namespace emberscope::platform {

// Built without MPRIS, there is no player to follow.
void watch_players(Mailbox<std::string>& /*titles*/, const std::stop_token& /*stop*/) {}

}  // namespace emberscope::platform
