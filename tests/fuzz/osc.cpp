#include "emberscope/control/osc/osc.hpp"

#include "fuzz.hpp"

FUZZ([](std::string_view bytes) {
  std::vector<char> packet{bytes.begin(), bytes.end()};
  std::deque<OscMessage> messages;
  decode_osc(packet, messages);
  for (const OscMessage& message : messages) osc_requests(message, built_in_library());
})
