#include <algorithm>

#include "control/osc/osc_pattern.hpp"
#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/control/osc/osc.hpp"
#include "emberscope/control/words/words.hpp"
#include "emberscope/model/settings/values.hpp"

namespace emberscope {
namespace {

constexpr std::string_view kRoot = "/emberscope/";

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

/// Nothing, for the release of a button.
std::optional<Command> command_at(const OscMessage& message, const Library& library) {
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

/// Calls `visit` with every address that a pattern can match.
template <typename Visit>
void for_each_address(const Library& library, Visit visit) {
  const auto spell = [&](std::string_view verb, std::string_view words) {
    std::string path = std::string{verb} + std::string{words};
    std::ranges::replace_if(
        path, [](char c) { return c == '.' || c == ' '; }, '/');
    visit(std::string{kRoot} + path);
  };
  for (const Setting& setting : setting_table()) {
    for (const std::string_view verb : {"", "next ", "previous ", "toggle "})
      spell(verb, setting.key);
  }
  for (const auto& [entry, action] : action_words()) spell("", entry.name);
  for (const std::string_view way : kHeadingNames) spell("flame ", way);
  for (const SceneRef& scene : library.scenes) spell("scene ", scene->name);
  for (int slot = 0; slot < kSlots; ++slot) spell("recall ", std::to_string(slot));
  for (const std::string_view verb : {"scene", "flame", "recall"}) spell(verb, "");
}

/// What a pattern matches need not all take its argument, so long as something does.
Commands commands_matching(const OscMessage& message, const Library& library) {
  constexpr std::size_t kLongestPattern = 200;
  if (message.address.size() > kLongestPattern)
    throw Error("a pattern is longer than the limit of {} bytes", kLongestPattern);
  Commands commands;
  bool taken = false;
  std::string problem = fmt::format("{}: matches no address", excerpt(message.address));
  for_each_address(library, [&](const std::string& address) {
    if (!osc_matches(message.address, address)) return;
    try {
      if (const auto command = command_at({address, message.argument}, library))
        commands.push_back(*command);
      taken = true;
    } catch (const Error& error) {
      problem = error.what();
    }
  });
  if (!taken) throw Error("{}", problem);
  return commands;
}

}  // namespace

Commands osc_commands(const OscMessage& message, const Library& library) {
  if (is_osc_pattern(message.address)) return commands_matching(message, library);
  const auto command = command_at(message, library);
  return command ? Commands{*command} : Commands{};
}

}  // namespace emberscope
