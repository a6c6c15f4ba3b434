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
Request setting_request(const Setting& setting, const OscMessage& message, const Library& library) {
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

/// Nothing, for the release of a button.
std::optional<Request> request_at(const OscMessage& message, const Library& library) {
  if (!same_name(message.address.substr(0, kRoot.size()), kRoot)) {
    throw Error("{}: addresses start with {}", excerpt(message.address), kRoot);
  }
  std::string words = message.address.substr(kRoot.size(), Words::kLongest);
  std::ranges::replace(words, '/', '.');
  for (const Setting& setting : setting_table()) {
    if (same_name(setting.key, words)) return setting_request(setting, message, library);
  }

  // Any other address spells a cue: /next/flame/mode, /scene/pyre, or /scene with an argument.
  const std::size_t dot = words.find('.');
  if (dot != std::string::npos) words[dot] = ' ';
  const auto* number = std::get_if<float>(&message.argument);
  if (const auto* text = std::get_if<std::string>(&message.argument)) {
    words += ' ' + *text;
  } else if (number && takes_number(words)) {
    words += fmt::format(" {}", *number);
  } else if (number && *number == 0) {
    return std::nullopt;
  }
  return parse_request(words, {library});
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
  for (const Entry& entry : action_words()) spell("", entry.name);
  for (const std::string_view way : kHeadingNames) spell("flame ", way);
  for (const SceneRef& scene : library.scenes) spell("scene ", scene->name);
  for (int slot = 0; slot < kSlots; ++slot) spell("recall ", std::to_string(slot));
  for (const std::string_view verb : {"scene", "flame", "recall", "seek", "volume"})
    spell(verb, "");
}

/// What a pattern matches need not all take its argument, so long as something does.
Requests requests_matching(const OscMessage& message, const Library& library) {
  constexpr std::size_t kLongestPattern = 200;
  if (message.address.size() > kLongestPattern)
    throw Error("a pattern is longer than the limit of {} bytes", kLongestPattern);
  Requests requests;
  bool taken = false;
  std::string problem = fmt::format("{}: matches no address", excerpt(message.address));
  for_each_address(library, [&](const std::string& address) {
    if (!osc_matches(message.address, address)) return;
    try {
      if (const auto request = request_at({address, message.argument}, library))
        requests.push_back(*request);
      taken = true;
    } catch (const Error& error) {
      problem = error.what();
    }
  });
  if (!taken) throw Error("{}", problem);
  return requests;
}

}  // namespace

Requests osc_requests(const OscMessage& message, const Library& library) {
  if (is_osc_pattern(message.address)) return requests_matching(message, library);
  const auto request = request_at(message, library);
  return request ? Requests{*request} : Requests{};
}

}  // namespace emberscope
