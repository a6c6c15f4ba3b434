#include "emberscope/control/words/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "emberscope/base/error.hpp"
#include "emberscope/base/overloaded.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/model/settings/values.hpp"

namespace emberscope {
namespace {

constexpr std::array kActions{
    ActionWords{{"next scene", "Next scene"}, Action::kNextScene},
    ActionWords{{"previous scene", "Previous scene"}, Action::kPreviousScene},
    ActionWords{{"scene random", "Random scene"}, Action::kRandomScene},
    ActionWords{{"random-palette", "Random palette"}, Action::kRandomPalette},
    ActionWords{{"back", "Back to what was showing"}, Action::kBack},
    ActionWords{{"forward", "Redo what going back undid"}, Action::kForward},
    ActionWords{{"revert", "Back to the scene as it is saved"}, Action::kRevert},
    ActionWords{{"tap", "Tap the tempo"}, Action::kTap},
    ActionWords{{"beat one", "This is beat one"}, Action::kBeatOne},
    ActionWords{{"beat half", "Half the tempo"}, Action::kHalfTempo},
    ActionWords{{"beat double", "Double the tempo"}, Action::kDoubleTempo},
    ActionWords{{"beat earlier", "Nudge the beat earlier"}, Action::kBeatEarlier},
    ActionWords{{"beat later", "Nudge the beat later"}, Action::kBeatLater},
    ActionWords{{"beat auto", "Forget taps and corrections"}, Action::kAutoBeat},
    ActionWords{{"star", "Star or unstar the scene"}, Action::kStar},
    ActionWords{{"ban", "Ban or unban the scene"}, Action::kBan},
    ActionWords{{"step", "Pause the fire and step it once"}, Action::kStep},
    ActionWords{{"reset", "Start the fire again from its seed"}, Action::kReset},
    ActionWords{{"pause", "Pause or resume the music"}, Action::kPause},
    ActionWords{{"next track", "Next track"}, Action::kNextTrack},
    ActionWords{{"previous track", "Previous track"}, Action::kPreviousTrack},
    ActionWords{{"seek forward", "Ten seconds on"}, Action::kSeekForward},
    ActionWords{{"seek back", "Ten seconds back"}, Action::kSeekBack},
    ActionWords{{"open files", "Open music files"}, Action::kOpenFiles},
    ActionWords{{"open folder", "Open a music folder"}, Action::kOpenFolder},
    ActionWords{{"screenshot", "Save a screenshot"}, Action::kScreenshot},
    ActionWords{{"record", "Start or stop recording"}, Action::kRecord},
    ActionWords{{"quit", "Quit"}, Action::kQuit},
};

constexpr std::array kVerbs{
    Entry{"set KEY VALUE",
          "Change a setting; the rest of the line is the value. KEY=VALUE does too"},
    Entry{"next KEY", "Go to a setting's next choice, or one notch up"},
    Entry{"previous KEY", "Go to a setting's previous choice, or one notch down"},
    Entry{"toggle KEY", "Turn a setting on or off"},
    Entry{"flame WAY", "Burn up, down, left or right; again for subtle, then fast"},
    Entry{"scene NAME", "Show a scene, by its name or its file"},
    Entry{"store SLOT", "Keep what is showing in a slot, 0 to 9"},
    Entry{"recall SLOT", "Show what a slot holds"},
};

int parse_slot(std::string_view text) {
  if (text.size() != 1 || text[0] < '0' || text[0] > '9') {
    throw Error("a slot is 0 to 9, not '{}'", excerpt(text));
  }
  return text[0] - '0';
}

/// "KEY VALUE", "KEY=VALUE" or "KEY = VALUE".
Set parse_set(std::string_view text, const Lookup& lookup) {
  const std::string_view key = text.substr(0, text.find_first_of(" \t="));
  const Setting& setting = find_setting(key);
  // Words to show are taken as they stand, quotes and all.
  const bool shown = std::holds_alternative<Words>(setting.blank()) ||
                     std::holds_alternative<Caption>(setting.blank());
  const std::string_view after_key = text.substr(key.size());
  std::string_view value = trimmed(after_key);
  if (after_key.starts_with('=') || value.starts_with(shown ? "= " : "="))
    value = trimmed(value.substr(1));
  return {&setting, parse_value(setting, shown ? value : unquoted(value), lookup)};
}

[[noreturn]] void reject_command(std::string_view verb) {
  std::vector<std::string_view> known;
  known.reserve(kVerbs.size() + kActions.size());
  for (Entry entry : kVerbs) known.push_back(take_word(entry.name));
  for (const ActionWords& words : kActions) known.push_back(words.entry.name);
  reject_name("command", verb, std::move(known));
}

/// For the switches whose keys do not say what a host would.
constexpr std::array kSwitchPhrases{
    Entry{"director.on", "Hold the scene, or let go"},
    Entry{"master.calm", "Calm the show"},
    Entry{"show.blackout", "Black out"},
    Entry{"window.panels", "Panels"},
    Entry{"window.help", "Help"},
    Entry{"window.desk", "Desk in its own window"},
    Entry{"window.overlay", "Frame rate"},
    Entry{"window.fullscreen", "Full screen"},
};

std::string describe_step(const Step& step) {
  const Setting& setting = *step.setting;
  for (const auto& [key, phrase] : kSwitchPhrases) {
    if (key == setting.key) return std::string{phrase};
  }
  if (std::holds_alternative<bool>(setting.blank())) return "Toggle " + setting.title();
  if (setting.numeric() && setting.key != "window.display")
    return (step.by > 0 ? "Raise " : "Lower ") + setting.title();
  return (step.by > 0 ? "Next " : "Previous ") + setting.title();
}

}  // namespace

std::span<const ActionWords> action_words() { return kActions; }
std::span<const Entry> verb_words() { return kVerbs; }

Command parse_command(std::string_view words, const Lookup& lookup) {
  std::string_view rest = words;
  const std::string verb = lower_case(take_word(rest));
  for (const auto& [entry, action] : kActions) {
    std::string_view object = entry.name;
    if (take_word(object) == verb && same_name(object, unquoted(rest))) return action;
  }
  if (verb == "next" || verb == "toggle") return Step{&find_setting(rest), 1};
  if (verb == "previous") return Step{&find_setting(rest), -1};
  if (verb == "flame") {
    return Steer{Heading(index_by_name("way", rest, kHeadingNames, std::identity{}))};
  }
  if (verb == "scene") return ShowScene{lookup.scene(unquoted(rest))};
  if (verb == "store") return Store{parse_slot(rest), nullptr};
  if (verb == "recall") return Recall{parse_slot(rest)};
  if (verb == "set") return parse_set(rest, lookup);
  if (verb.find('=') == std::string::npos && !rest.starts_with('=')) reject_command(trimmed(words));
  return parse_set(trimmed(words), lookup);
}

std::string words_for(const Command& command) {
  if (const auto* action = std::get_if<Action>(&command))
    return std::string{std::ranges::find(kActions, *action, &ActionWords::action)->entry.name};
  const auto* step = std::get_if<Step>(&command);
  if (step == nullptr) return {};
  const bool toggles = std::holds_alternative<bool>(step->setting->blank());
  const char* direction = step->by > 0 ? "next" : "previous";
  return fmt::format("{} {}", toggles ? "toggle" : direction, step->setting->key);
}

std::string describe(const Command& command) {
  return std::visit(
      Overloaded{
          [](const Set& set) {
            if (const bool* on = std::get_if<bool>(&set.value)) {
              return fmt::format("Turn {} {}", *on ? "on" : "off", set.setting->title());
            }
            return fmt::format("Set {} to {}", set.setting->title(),
                               to_text(*set.setting, set.value));
          },
          [](const Step& step) { return describe_step(step); },
          [](Steer steer) {
            return fmt::format("Flame {}", kHeadingNames[static_cast<std::size_t>(steer.heading)]);
          },
          [](const ShowScene& show) { return "Scene " + show.scene->name; },
          [](const Store&) -> std::string { return "Store a slot"; },
          [](const Recall&) -> std::string { return "Recall a slot"; },
          [](Action action) {
            return std::string{
                std::ranges::find(kActions, action, &ActionWords::action)->entry.description};
          },
          [](const auto&) { return std::string{}; },
      },
      command);
}

}  // namespace emberscope
