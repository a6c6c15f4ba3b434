#include "emberscope/platform/players.hpp"
#include "platform/linux/portal.hpp"

// Built without D-Bus, there are no players and no portal to talk to.

namespace emberscope::platform {

void follow_other_players(PlayerLink& /*link*/, const std::stop_token& /*stop*/) {}
void offer_player(PlayerLink& /*link*/, const std::stop_token& /*stop*/) {}

std::optional<std::vector<Path>> ask_portal(const FileDialog& /*dialog*/,
                                            const std::stop_token& /*stop*/) {
  return std::nullopt;
}

bool ask_file_manager(const Path& /*file*/) { return false; }

}  // namespace emberscope::platform
