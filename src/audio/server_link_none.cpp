#include "audio/server_link.hpp"

namespace emberscope::audio {

class ServerLink::Connection {};

ServerLink::ServerLink() = default;
ServerLink::~ServerLink() = default;

// NOLINTBEGIN(readability-convert-member-functions-to-static): the header is shared with libpulse.
ServerView ServerLink::survey(const std::stop_token& /*stop*/) { return {.reach = Reach::kAbsent}; }
bool ServerLink::await_news(Clock::duration /*time*/) { return true; }
// NOLINTEND(readability-convert-member-functions-to-static)

}  // namespace emberscope::audio
