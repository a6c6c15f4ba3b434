#include <lo/lo_lowlevel.h>

#include <algorithm>
#include <cmath>

#include "emberscope/base/error.hpp"
#include "emberscope/base/handle.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/control/osc.hpp"
#include "emberscope/control/words.hpp"
#include "emberscope/engine/values.hpp"

namespace emberscope {
namespace {

void decode_message(std::span<char> packet, std::vector<OscMessage>& messages) {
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

/// liblo opens bundles only inside its own server, which would also hold any amount of them until
/// their time tags came due. Here they act at once.
void decode_packet(std::span<char> packet, std::size_t most, int& parts_left,
                   std::vector<OscMessage>& messages) {
  constexpr std::size_t kBundleHeader = 16;
  if (packet.size() < kBundleHeader || std::string_view{packet.data(), 7} != "#bundle") {
    decode_message(packet, messages);
    return;
  }
  packet = packet.subspan(kBundleHeader);
  while (packet.size() >= 4 && messages.size() < most && parts_left-- > 0) {
    std::size_t length = 0;
    for (const char byte : packet.first(4))
      length = length * 256 + static_cast<unsigned char>(byte);
    if (length > packet.size() - 4 || length % 4 != 0) return;
    decode_packet(packet.subspan(4, length), most, parts_left, messages);
    packet = packet.subspan(4 + length);
  }
}

/// A number is clamped to a numeric setting's range, and is a share from 0 to 1 of any other's.
Command setting_command(const Setting& setting, const OscMessage& message, const Library& library) {
  if (const auto* text = std::get_if<std::string>(&message.argument)) {
    return Set{&setting, parse_value(setting, *text, {library})};
  }
  const auto* number = std::get_if<float>(&message.argument);
  if (number == nullptr) return Step{&setting, 1};
  const auto value = setting.numeric() ? clamped_value(setting, *number)
                                       : value_at_share(setting, *number, library);
  if (!value) throw Error("{}: takes {}", setting.key, accepted_values(setting));
  return Set{&setting, *value};
}

bool is_forbidden(const Command& command) {
  const Recipient recipient = recipient_of(command);
  return std::holds_alternative<Store>(command) || recipient == Recipient::kFileDialog ||
         recipient == Recipient::kRecorder || recipient == Recipient::kMainLoop;
}

}  // namespace

void decode_osc(std::span<char> packet, std::size_t most, std::vector<OscMessage>& messages) {
  int parts_left = static_cast<int>(most);
  decode_packet(packet, most, parts_left, messages);
}

std::optional<Command> osc_command(const OscMessage& message, const Library& library) {
  constexpr std::string_view kRoot = "/emberscope/";
  if (!same_name(message.address.substr(0, kRoot.size()), kRoot)) {
    throw Error("{}: addresses start with {}", excerpt(message.address), kRoot);
  }
  std::string words = message.address.substr(kRoot.size(), Words::kLongest);
  std::ranges::replace(words, '/', '.');
  for (const Setting& setting : setting_table()) {
    if (same_name(setting.key, words)) return setting_command(setting, message, library);
  }

  // Any other address spells a cue: /next/flame/mode, /scene/pyre, or /scene with an argument.
  if (const std::size_t dot = words.find('.'); dot != std::string::npos) words[dot] = ' ';
  const auto* number = std::get_if<float>(&message.argument);
  if (const auto* text = std::get_if<std::string>(&message.argument)) {
    words += ' ' + *text;
  } else if (number && (same_name(words, "recall") || same_name(words, "store"))) {
    words += fmt::format(" {}", *number);
  } else if (number && *number == 0) {
    return std::nullopt;
  }
  Command command = parse_command(words, {library});
  if (is_forbidden(command)) throw Error("'{}' cannot be done over OSC", excerpt(words));
  return command;
}

}  // namespace emberscope
