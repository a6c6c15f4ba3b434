#include "control/words/verbs.hpp"

#include <array>
#include <cmath>

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/control/words/cues.hpp"
#include "emberscope/model/settings/values.hpp"

namespace emberscope {
namespace {

using Text = std::string_view;

int parse_slot(Text text) {
  if (text.size() != 1 || text[0] < '0' || text[0] > '9') {
    throw Error("a slot is 0 to 9, not '{}'", excerpt(text));
  }
  return text[0] - '0';
}

/// People count from 1.
int parse_row(Text text) {
  const double number = to_number(text).value_or(0);
  if (number < 1 || number > 1e6 || number != std::floor(number))
    throw Error("a track is its number in the queue, from 1, not '{}'", excerpt(text));
  return static_cast<int>(number) - 1;
}

std::string parse_name(Text text) {
  if (trimmed(unquoted(text)).empty()) throw Error("a name is missing");
  return std::string{trimmed(unquoted(text))};
}

/// Takes what a member of kSetting takes.
template <typename Type>
Type parse_like(const Type& member, Text text, const Lookup& lookup) {
  return std::get<Type>(parse_value(row_of(member), text, lookup));
}

/// What stands on each side of the first `separator` that is not in quotes.
std::pair<Text, Text> split_at(Text text, Text separator) {
  std::size_t at = lower_case(text).find(separator);
  for (std::size_t later = at; later != Text::npos;
       later = lower_case(text).find(separator, later + 1)) {
    const Text before = trimmed(text.substr(0, later));
    if (unquoted(before) == before) continue;
    at = later;
    break;
  }
  if (at == Text::npos) throw Error("'{}' is missing in '{}'", trimmed(separator), excerpt(text));
  return {trimmed(text.substr(0, at)), trimmed(text.substr(at + separator.size()))};
}

template <int kBy>
Request step(Text rest, const Lookup& /*lookup*/) {
  return Step{&find_setting(rest), kBy};
}

template <Rating kRating>
Request rate(Text rest, const Lookup& lookup) {
  return Rate{lookup.scene(unquoted(rest))->name, kRating};
}

template <FileChoice kPurpose>
Request open_file(Text rest, const Lookup& lookup) {
  return OpenFiles{{lookup.loader().place(parse_name(rest))}, kPurpose};
}

template <typename Asked>
Request with_name(Text rest, const Lookup& /*lookup*/) {
  return Asked{parse_name(rest)};
}

template <typename Asked>
Request with_row(Text rest, const Lookup& /*lookup*/) {
  return Asked{parse_row(rest)};
}

float parse_within(Text name, Text text, float least, float most) {
  const double number = to_number(text).value_or(least - 1);
  if (number < least || number > most)
    throw Error("{}: takes {} to {}, not '{}'", name, least, most, excerpt(text));
  return real(number);
}

void take_direction(DirectedScene& directed, Text pair) {
  enum class Key { kSize, kHue, kStyle };
  constexpr std::array<Text, 3> kKeys{"size", "hue", "style"};
  const auto [key, value] = split_at(pair, "=");
  switch (Key(index_by_name("word", key, kKeys, std::identity{}))) {
    case Key::kSize:
      directed.size = parse_within(key, value, DirectedScene::kSmallest, DirectedScene::kLargest);
      break;
    case Key::kHue: directed.hue = parse_within(key, value, -1, 1); break;
    case Key::kStyle:
      directed.style =
          TransitionStyle(index_by_name("style", value, transition_entries(), &Entry::name));
  }
}

/// The name of a scene or a file can have "with" and "=" in it too.
Request show_scene(Text rest, const Lookup& lookup) {
  std::string words = lower_case(rest);
  std::ranges::replace(words, '\t', ' ');
  const std::size_t with = words.rfind(" with ");
  const bool is_directed = with != Text::npos && words.find('=', with) != Text::npos &&
                           !unquoted(words).ends_with(".toml") &&
                           !lookup.library.scene(unquoted(rest));
  if (!is_directed) return ShowScene{lookup.scene(unquoted(rest))};
  DirectedScene directed{lookup.scene(unquoted(trimmed(rest.substr(0, with))))};
  Text pairs = trimmed(rest.substr(with));
  for (take_word(pairs); !pairs.empty();) take_direction(directed, take_word(pairs));
  return directed;
}

Request seek(Text rest, const Lookup& /*lookup*/) {
  const std::optional<double> seconds = parse_time(rest);
  if (!seconds) throw Error("'{}' is no time, such as 12.5 or 3:05", excerpt(rest));
  return SeekTo{*seconds};
}

Request move_track(Text rest, const Lookup& /*lookup*/) {
  const auto [from, to] = split_at(rest, " to ");
  return MoveTrack{parse_row(from), parse_row(to)};
}

Request rename_scene(Text rest, const Lookup& /*lookup*/) {
  const auto [name, title] = split_at(rest, " to ");
  return RenameScene{parse_name(name), parse_name(title)};
}

template <bool kReplaces>
Request save_set(Text rest, const Lookup& /*lookup*/) {
  constexpr Text kShuffled = " shuffled";
  auto [title, scenes] = split_at(rest, ":");
  const bool shuffled = lower_case(title).ends_with(kShuffled);
  if (shuffled) title.remove_suffix(kShuffled.size());
  SetList set{.name = parse_name(title), .shuffled = shuffled};
  do {
    const Text scene = scenes.substr(0, scenes.find(','));
    set.listed.push_back(name_from(parse_name(trimmed(scene))));
    scenes.remove_prefix(std::min(scene.size() + 1, scenes.size()));
  } while (!scenes.empty());
  if (set.listed.size() > SetList::kLongest)
    throw Error("more than the limit of {} scenes", SetList::kLongest);
  return SaveSet{set, kReplaces};
}

// clang-format off
#define GIVES(request) [](Text rest, [[maybe_unused]] const Lookup& lookup) -> Request { return request; }
constexpr std::array kVerbs{
    Verb{{"set KEY VALUE", "Change a setting; the rest of the line is the value. KEY=VALUE does too"}, parse_set},
    Verb{{"next KEY", "Go to a setting's next choice, or one notch up"}, step<1>},
    Verb{{"previous KEY", "Go to a setting's previous choice, or one notch down"}, step<-1>},
    Verb{{"toggle KEY", "Turn a setting on or off"}, step<1>},
    Verb{{"flame WAY", "Burn up, down, left or right; again for subtle, then fast"},
         GIVES(Steer{Heading(index_by_name("way", rest, kHeadingNames, std::identity{}))})},
    Verb{{"scene NAME [with size=N hue=N style=STYLE]", "Show a scene, by its name or its file. With any of those three, as the director would"}, show_scene},
    Verb{{"store SLOT", "Store what is showing in a slot, 0 to 9"}, GIVES(Store{parse_slot(rest)}), true},
    Verb{{"recall SLOT", "Show what a slot holds"}, GIVES(Recall{parse_slot(rest)}), true},

    Verb{{"seek TIME", "Go to a time in the track, such as 90 or 1:30"}, seek, true},
    Verb{{"volume SHARE", "Set the volume, 0 to 1, of the player that is heard"},
         GIVES(SetVolume{parse_like(kSetting.player.volume, rest, lookup)}), true},
    Verb{{"shuffle ON", "Set that player's shuffle to true or false"},
         GIVES(SetShuffle{parse_like(kSetting.player.shuffle, rest, lookup)})},
    Verb{{"repeat ON", "Set its repeat to true or false"},
         GIVES(SetRepeat{parse_like(kSetting.player.repeat, rest, lookup)})},
    Verb{{"play track N", "Play the queue's Nth track"}, with_row<PlayTrack>, true},
    Verb{{"remove track N", "Take the Nth track off the queue"}, with_row<RemoveTrack>, true},
    Verb{{"move track N to M", "Move the Nth track to the Mth place"}, move_track},
    Verb{{"open FILE", "Do as if a file or a folder were dropped on the window"}, open_file<FileChoice::kFiles>},
    Verb{{"add FILE", "The same, but add music to the queue"}, open_file<FileChoice::kMoreFiles>},

    Verb{{"star NAME", "Star a scene"}, rate<Rating::kStarred>},
    Verb{{"ban NAME", "Ban a scene"}, rate<Rating::kBanned>},
    Verb{{"unmark NAME", "Take a scene's star or ban away"}, rate<Rating::kPlain>},
    Verb{{"save scene NAME", "Save what is showing; the panels ask if another scene has the name"}, with_name<SaveScene>},
    Verb{{"replace scene NAME", "The same, without asking"}, GIVES((SaveScene{parse_name(rest), true}))},
    Verb{{"rename scene NAME to NEW", "Rename one of your scenes"}, rename_scene},
    Verb{{"duplicate scene NAME", "Copy a scene to one of your own"}, with_name<DuplicateScene>},
    Verb{{"delete scene NAME", "Delete one of your scenes"}, with_name<DeleteScene>},
    Verb{{"export scene [NAME]", "Write a scene, or what is showing, as one file to give away"},
         GIVES(ExportScene{std::string{unquoted(rest)}})},
    Verb{{"save set NAME [shuffled]: SCENE, SCENE...", "Save a new set list, and use it"}, save_set<false>},
    Verb{{"replace set NAME [shuffled]: SCENE, SCENE...", "The same, in place of any of that name"}, save_set<true>},
    Verb{{"delete set NAME", "Delete one of your set lists"}, with_name<DeleteSet>},
    Verb{{"save palette NAME", "Save the palette that is showing"}, with_name<SavePalette>},
};
#undef GIVES
// clang-format on

}  // namespace

std::span<const Verb> verbs() { return kVerbs; }

Request parse_set(std::string_view text, const Lookup& lookup) {
  const std::string_view key = text.substr(0, text.find_first_of(" \t="));
  const Setting& setting = find_setting(key);
  // Words to show are taken as they stand, quotes and all.
  const bool shown = std::holds_alternative<Words>(setting.blank()) ||
                     std::holds_alternative<Caption>(setting.blank()) ||
                     std::holds_alternative<MessageList>(setting.blank());
  const std::string_view after_key = text.substr(key.size());
  std::string_view value = trimmed(after_key);
  if (after_key.starts_with('=') || value.starts_with(shown ? "= " : "="))
    value = trimmed(value.substr(1));
  return Set{&setting, parse_value(setting, shown ? value : unquoted(value), lookup)};
}

}  // namespace emberscope
