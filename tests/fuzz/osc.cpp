#include "emberscope/control/osc.hpp"

#include "fuzz.hpp"

FUZZ([](std::string_view bytes) {
  std::vector<char> packet{bytes.begin(), bytes.end()};
  std::vector<OscMessage> messages;
  decode_osc(packet, 64, messages);
  for (const OscMessage& message : messages) osc_command(message, built_in_library());
})
