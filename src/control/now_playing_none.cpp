#include "emberscope/control/now_playing.hpp"

namespace emberscope {

// Built without MPRIS, there is no player to follow.
void NowPlaying::watch(Mailbox<std::string>& /*titles*/, const std::stop_token& /*stop*/) {}

}  // namespace emberscope
