#include "emberscope/control/keys/keys.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/control/words/words.hpp"

namespace emberscope {
namespace {

/// As SDL spells them.
constexpr std::array<std::string_view, 27> kNamedKeys{
    "Space", "Backspace", "Tab",    "Enter",    "Escape", "Left",   "Right", "Up",  "Down",
    "Home",  "End",       "PageUp", "PageDown", "Insert", "Delete", "F1",    "F2",  "F3",
    "F4",    "F5",        "F6",     "F7",       "F8",     "F9",     "F10",   "F11", "F12"};

bool take_modifier(std::string_view& text, std::string_view name) {
  const std::size_t plus = text.find('+', 1);
  if (plus == std::string_view::npos || !same_name(trimmed(text.substr(0, plus)), name))
    return false;
  text = trimmed(text.substr(plus + 1));
  return true;
}

KeyTopic setting_topic(const Setting& setting) {
  if (setting.saved_with == SavedWith::kScene) return KeyTopic::kLook;
  if (setting.group() == "player") return KeyTopic::kMusic;
  return setting.group() == "window" ? KeyTopic::kWindow : KeyTopic::kParty;
}

KeyTopic topic_of(const Command& command) {
  if (const auto* set = std::get_if<Set>(&command)) return setting_topic(*set->setting);
  if (const auto* step = std::get_if<Step>(&command)) return setting_topic(*step->setting);
  const auto* action = std::get_if<Action>(&command);
  if (std::holds_alternative<Steer>(command) || (action && *action == Action::kRandomPalette))
    return KeyTopic::kLook;
  switch (recipient_of(command)) {
    case Recipient::kShowState:
    case Recipient::kLayers: return KeyTopic::kScenes;
    case Recipient::kAnalyzer: return KeyTopic::kBeat;
    case Recipient::kPlayer:
    case Recipient::kFileDialog: return KeyTopic::kMusic;
    case Recipient::kRecorder:
    case Recipient::kMainLoop: break;
  }
  return KeyTopic::kWindow;
}

}  // namespace

Chord parse_chord(std::string_view text) {
  Chord chord;
  text = trimmed(text);
  for (int modifiers = 0; modifiers < 3; ++modifiers) {
    chord.ctrl |= take_modifier(text, "ctrl");
    chord.alt |= take_modifier(text, "alt");
    chord.shift |= take_modifier(text, "shift");
  }
  if (same_name(text, "esc")) text = "Escape";
  if (same_name(text, "return")) text = "Enter";
  const auto letter = static_cast<unsigned char>(text.size() == 1 ? text[0] : 0);
  if (std::isgraph(letter) == 0) {
    chord.key = kNamedKeys[index_by_name("key", text, kNamedKeys, std::identity{})];
    return chord;
  }
  if (std::ispunct(letter) != 0 && (chord.ctrl || chord.alt || chord.shift)) {
    throw Error("a sign such as '{}' is bound as it is typed, without Ctrl, Alt or Shift", text);
  }
  chord.key = static_cast<char>(std::toupper(letter));
  return chord;
}

std::string to_text(const Chord& chord) {
  return fmt::format("{}{}{}{}", chord.ctrl ? "Ctrl+" : "", chord.alt ? "Alt+" : "",
                     chord.shift ? "Shift+" : "", chord.key);
}

void Keys::bind(std::string_view chord_text, std::string_view words, const Lookup& lookup) {
  const Chord chord = parse_chord(chord_text);
  const bool unbound = trimmed(words).empty() || same_name(words, "none");
  const auto command = unbound ? std::nullopt : std::optional{parse_command(words, lookup)};
  std::erase_if(bindings_, [&](const Binding& binding) { return binding.chord == chord; });
  if (command) bindings_.push_back({chord, *command});
}

std::optional<Command> Keys::press(const KeyPress& press) const {
  const auto found = std::ranges::find(bindings_, press.chord, &Binding::chord);
  if (found == bindings_.end()) return std::nullopt;
  constexpr std::array kRepeating{Action::kStep, Action::kBeatEarlier, Action::kBeatLater};
  const auto* step = std::get_if<Step>(&found->command);
  const auto* action = std::get_if<Action>(&found->command);
  const bool repeats = (step != nullptr && step->setting->numeric()) ||
                       (action != nullptr && std::ranges::count(kRepeating, *action) > 0);
  return press.repeat && !repeats ? std::nullopt : std::optional{found->command};
}

std::vector<ControlHelp> Keys::list() const {
  std::vector<ControlHelp> lines;
  lines.reserve(bindings_.size());
  for (const auto& [chord, command] : bindings_)
    lines.push_back({to_text(chord), describe(command), topic_of(command)});
  return lines;
}

std::vector<ControlHelp> Keys::help() const {
  const std::vector<ControlHelp> all = list();
  std::vector<ControlHelp> lines;
  for (const ControlHelp& line : all) {
    if (std::ranges::count(lines, line.effect, &ControlHelp::effect) > 0) continue;
    std::vector<std::string> keys;
    for (const ControlHelp& other : all) {
      if (other.effect == line.effect) keys.push_back(other.control);
    }
    lines.push_back({keys.size() == kSlots ? keys.front() + " to " + keys.back()
                                           : fmt::to_string(fmt::join(keys, ", ")),
                     line.effect, line.topic});
  }
  return lines;
}

}  // namespace emberscope
