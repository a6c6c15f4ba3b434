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

KeyTopic topic_of(const Request& request) {
  if (const Setting* setting = setting_of(request)) return setting_topic(*setting);
  if (part_of<Steer>(request) || asks_for(request, Action::kRandomPalette)) return KeyTopic::kLook;
  if (part_of<BeatCorrection>(request)) return KeyTopic::kBeat;
  if (asks_for(request, ProgramAction::kUndo) || asks_for(request, ProgramAction::kRedo))
    return KeyTopic::kParty;
  if (part_of<ProgramAction>(request)) return KeyTopic::kWindow;
  const bool of_scenes =
      std::holds_alternative<Command>(request) || std::holds_alternative<LibraryCommand>(request);
  return of_scenes ? KeyTopic::kScenes : KeyTopic::kMusic;
}

bool repeats_while_held(const Request& request) {
  const auto* step = part_of<Step>(request);
  return (step != nullptr && step->setting->numeric()) || asks_for(request, Action::kStep) ||
         asks_for(request, BeatCorrection::kEarlier) || asks_for(request, BeatCorrection::kLater);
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
  const auto request = unbound ? std::nullopt : std::optional{parse_request(words, lookup)};
  std::erase_if(bindings_, [&](const Binding& binding) { return binding.chord == chord; });
  if (!request) return;
  const std::string effect = describe(*request);
  bindings_.push_back({chord, *request, effect.empty() ? excerpt(words) : effect});
}

std::optional<Request> Keys::press(const KeyPress& press) const {
  const auto found = std::ranges::find(bindings_, press.chord, &Binding::chord);
  if (found == bindings_.end()) return std::nullopt;
  if (press.repeat && !repeats_while_held(found->request)) return std::nullopt;
  return found->request;
}

std::vector<ControlHelp> Keys::list() const {
  std::vector<ControlHelp> lines;
  lines.reserve(bindings_.size());
  for (const auto& [chord, request, effect] : bindings_)
    lines.push_back({to_text(chord), effect, topic_of(request)});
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
