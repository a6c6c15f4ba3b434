#include "emberscope/control/words/words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "control/words/actions.hpp"
#include "control/words/verbs.hpp"
#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/model/settings/values.hpp"

namespace emberscope {
namespace {

/// What follows `words` in `text`, if that starts with them.
std::optional<std::string_view> after(std::string_view words, std::string_view text) {
  while (!words.empty()) {
    if (!same_name(take_word(words), take_word(text))) return std::nullopt;
  }
  return text;
}

const ActionWords* action_giving(const Request& request) {
  const auto found = std::ranges::find_if(
      actions(), [&](const ActionWords& action) { return action.gives(request); });
  return found == actions().end() ? nullptr : &*found;
}

[[noreturn]] void reject_command(std::string_view words) {
  std::vector<std::string_view> known;
  known.reserve(verbs().size() + actions().size());
  for (const Verb& verb : verbs()) known.push_back(verb.words());
  for (const ActionWords& action : actions()) known.push_back(action.entry.name);
  reject_name("command", words, std::move(known));
}

std::string describe_step(const Step& step) {
  // The switches whose keys do not say what a host would.
  static constexpr std::array<std::pair<const bool*, std::string_view>, 8> kPhrases{{
      {&kSetting.director.on, "Hold the scene, or let go"},
      {&kSetting.master.calm, "Calm the show"},
      {&kSetting.blackout, "Black out"},
      {&kSetting.window.panels, "Panels"},
      {&kSetting.window.help, "Help"},
      {&kSetting.window.desk, "Desk"},
      {&kSetting.window.overlay, "Frame rate"},
      {&kSetting.window.fullscreen, "Full screen"},
  }};
  const Setting& setting = *step.setting;
  for (const auto& [member, phrase] : kPhrases) {
    if (&row_of(*member) == &setting) return std::string{phrase};
  }
  if (std::holds_alternative<bool>(setting.blank())) return "Toggle " + setting.title();
  if (setting.numeric() && &setting != &row_of(kSetting.window.display))
    return (step.by > 0 ? "Raise " : "Lower ") + setting.title();
  return (step.by > 0 ? "Next " : "Previous ") + setting.title();
}

std::string describe_set(const Set& set) {
  if (const bool* on = std::get_if<bool>(&set.value))
    return fmt::format("Turn {} {}", *on ? "on" : "off", set.setting->title());
  return fmt::format("Set {} to {}", set.setting->title(), to_text(*set.setting, set.value));
}

}  // namespace

std::vector<Entry> action_words() {
  std::vector<Entry> entries(actions().size());
  std::ranges::transform(actions(), entries.begin(), &ActionWords::entry);
  return entries;
}

std::vector<Entry> verb_words() {
  std::vector<Entry> entries(verbs().size());
  std::ranges::transform(verbs(), entries.begin(), &Verb::entry);
  return entries;
}

bool takes_number(std::string_view words) {
  return std::ranges::any_of(verbs(), [&](const Verb& verb) {
    return verb.takes_number && same_name(verb.words(), words);
  });
}

Request parse_request(std::string_view words, const Lookup& lookup) {
  std::string_view rest = words;
  const std::string_view first = take_word(rest);
  for (const ActionWords& action : actions()) {
    const auto object = after(first, action.entry.name);
    if (!first.empty() && object && same_name(*object, unquoted(rest))) return action.request();
  }
  for (const Verb& verb : verbs()) {
    if (const auto object = after(verb.words(), words)) return verb.parse(*object, lookup);
  }
  if (first.find('=') == std::string_view::npos && !rest.starts_with('='))
    reject_command(trimmed(words));
  return parse_set(trimmed(words), lookup);
}

std::string words_for(const Request& request) {
  if (const ActionWords* action = action_giving(request)) return std::string{action->entry.name};
  const auto* step = part_of<Step>(request);
  if (step == nullptr) return {};
  const bool toggles = std::holds_alternative<bool>(step->setting->blank());
  const char* direction = step->by > 0 ? "next" : "previous";
  return fmt::format("{} {}", toggles ? "toggle" : direction, step->setting->key);
}

std::string describe(const Request& request) {
  if (const ActionWords* action = action_giving(request))
    return std::string{action->entry.description};
  if (const auto* set = part_of<Set>(request)) return describe_set(*set);
  if (const auto* step = part_of<Step>(request)) return describe_step(*step);
  if (const auto* steer = part_of<Steer>(request))
    return fmt::format("Flame {}", kHeadingNames[static_cast<std::size_t>(steer->heading)]);
  if (const auto* show = part_of<ShowScene>(request)) return "Scene " + show->scene->title();
  if (part_of<Store>(request)) return "Store a slot";
  return part_of<Recall>(request) ? "Recall a slot" : "";
}

std::string key_for(const Request& request, std::span<const ControlHelp> keys) {
  const auto line = std::ranges::find(keys, describe(request), &ControlHelp::effect);
  return line == keys.end() ? "" : line->control.substr(0, line->control.find(", "));
}

}  // namespace emberscope
