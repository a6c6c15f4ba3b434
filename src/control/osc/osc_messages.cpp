#include <lo/lo_lowlevel.h>

#include <algorithm>
#include <cmath>

#include "emberscope/base/handle.hpp"
#include "emberscope/control/osc/osc.hpp"

namespace emberscope {
namespace {

void decode_message(std::span<char> packet, std::deque<OscMessage>& messages) {
  const Handle<std::remove_pointer_t<lo_message>, lo_message_free> parsed{
      lo_message_deserialise(packet.data(), packet.size(), nullptr)};
  if (!parsed) return;
  OscMessage message{packet.data(), {}};
  const auto type = static_cast<lo_type>(lo_message_get_types(parsed.get())[0]);
  // liblo 0.31's own tests for a string or a number say yes to any type.
  switch (type) {
    case LO_TRUE:
    case LO_FALSE: message.argument = type == LO_TRUE ? 1.0F : 0.0F; break;
    case LO_STRING:
    case LO_SYMBOL:
      message.argument =
          std::string{reinterpret_cast<const char*>(lo_message_get_argv(parsed.get())[0])};
      break;
    case LO_INT32:
    case LO_INT64:
    case LO_FLOAT:
    case LO_DOUBLE: {
      const long double number = lo_hires_val(type, lo_message_get_argv(parsed.get())[0]);
      if (!std::isfinite(number)) return;
      message.argument = static_cast<float>(std::clamp(number, -1e6L, 1e6L));
      break;
    }
    default: break;
  }
  messages.push_back(std::move(message));
}

}  // namespace

// liblo opens bundles only inside its own server, which would also hold any amount of them until
// their time tags came due. Here they act at once.
void decode_osc(std::span<char> packet, std::deque<OscMessage>& messages) {
  constexpr std::size_t kBundleHeader = 16;
  if (packet.size() < kBundleHeader || std::string_view{packet.data(), 7} != "#bundle") {
    decode_message(packet, messages);
    return;
  }
  for (packet = packet.subspan(kBundleHeader); packet.size() >= 4;) {
    std::size_t length = 0;
    for (const char byte : packet.first(4))
      length = length * 256 + static_cast<unsigned char>(byte);
    if (length > packet.size() - 4 || length % 4 != 0) return;
    if (length > 0) decode_osc(packet.subspan(4, length), messages);
    packet = packet.subspan(4 + length);
  }
}

}  // namespace emberscope
