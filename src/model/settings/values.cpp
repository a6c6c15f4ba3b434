#include "emberscope/model/settings/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "emberscope/base/error.hpp"
#include "emberscope/base/overloaded.hpp"
#include "emberscope/base/text.hpp"

namespace emberscope {
namespace {

[[noreturn]] void refuse_value(const Setting& setting, std::string_view text) {
  throw Error("takes {}, not '{}'", accepted_values(setting), excerpt(text));
}

bool parse_boolean(const Setting& setting, std::string_view text) {
  const std::optional<bool> on = to_boolean(text);
  if (!on) refuse_value(setting, text);
  return *on;
}

template <typename Number>
Number parse_number(const Setting& setting, std::string_view text) {
  const auto number = to_number(text);
  if (!number || std::abs(*number) > 1e9) refuse_value(setting, text);
  const auto near = static_cast<float>(*number);
  const bool fits = std::is_floating_point_v<Number> || *number == std::floor(*number);
  if (!fits || near < setting.range.least || near > setting.range.most) refuse_value(setting, text);
  return static_cast<Number>(near);
}

Mode parse_mode(const Setting& setting, std::string_view text) {
  return {index_by_name("choice", text, setting.choices, &Entry::name)};
}

Stencil parse_stencil(const Setting& setting, std::string_view text) {
  std::string spaced{text};
  std::ranges::replace_if(
      spaced, [](char c) { return c == '/' || c == ','; }, ' ');
  std::vector<int> weights;
  for (std::string_view rest = trimmed(spaced); !rest.empty();) {
    const auto weight = to_number(take_word(rest));
    if (!weight || *weight != std::floor(*weight) || std::abs(*weight) > Stencil::kHeaviest) {
      refuse_value(setting, text);
    }
    weights.push_back(static_cast<int>(*weight));
  }
  const int side = weights.size() == 9 ? 3 : Stencil::kSide;
  if (std::ssize(weights) != side * side) refuse_value(setting, text);
  Stencil stencil;
  for (int i = 0; i < side * side; ++i) {
    stencil.at(i % side - side / 2, i / side - side / 2) = weights[i];
  }
  if (stencil.magnitude() > Stencil::kHeaviest) refuse_value(setting, text);
  return stencil;
}

std::string stencil_text(const Stencil& stencil) {
  std::string text;
  for (std::size_t i = 0; i < stencil.weights.size(); ++i) {
    if (i > 0) text += i % Stencil::kSide == 0 ? " / " : " ";
    text += std::to_string(stencil.weights[i]);
  }
  return text;
}

std::string parse_text(const Setting& setting, std::string_view text) {
  if (text.size() > Words::kLongest) refuse_value(setting, text);
  return std::string{text};
}

/// A line each. On a command line, where there is only one, they have a bar between them.
MessageList parse_messages(const Setting& setting, std::string_view text) {
  std::string lines{text};
  if (lines.find('\n') == std::string::npos) std::ranges::replace(lines, '|', '\n');
  MessageList list;
  for_each_line(lines, [&](int /*number*/, std::string_view line) {
    if (list.messages.size() == MessageList::kLongest) refuse_value(setting, text);
    list.messages.push_back({parse_text(setting, line)});
  });
  return list;
}

std::string messages_text(const MessageList& list) {
  const bool has_bars = std::ranges::any_of(
      list.messages, [](const Words& words) { return words.text.find('|') != std::string::npos; });
  std::string text;
  for (const Words& words : list.messages)
    text += has_bars ? words.text + '\n' : (text.empty() ? "" : " | ") + words.text;
  return text;
}

std::size_t around(std::size_t index, int by, std::size_t count) {
  return (index + count + by) % count;
}

/// Keys and knobs pass over `formula`, which is nothing until one is typed.
std::size_t ready_choices(const Setting& setting) {
  return setting.choices.size() - (setting.choices.back().name == kFormulaName ? 1 : 0);
}

/// Place 0 is `none`, and the items follow.
template <typename Ref>
Ref item_or_none(const std::vector<Ref>& items, std::size_t place) {
  return place == 0 ? nullptr : items[place - 1];
}

template <typename Ref>
Ref step_with_none(const std::vector<Ref>& items, const Ref& item, int by) {
  const std::size_t places = items.size() + 1;
  const std::size_t place = (std::ranges::find(items, item) - items.begin() + 1) % places;
  return item_or_none(items, around(place, by, places));
}

}  // namespace

Value parse_value(const Setting& setting, std::string_view text, const Lookup& lookup) {
  const Overloaded parse{
      [&](bool) -> Value { return parse_boolean(setting, text); },
      [&](int) -> Value { return parse_number<int>(setting, text); },
      [&](float) -> Value { return parse_number<float>(setting, text); },
      [&](Mode) -> Value { return parse_mode(setting, text); },
      [&](const Stencil&) -> Value { return parse_stencil(setting, text); },
      [&](const Formula& formula) -> Value { return formula.with_text(text); },
      [&](const WarpChoice&) -> Value {
        return looks_like_path(text) ? WarpChoice{kNone, lookup.loader().table(text)}
                                     : WarpChoice{parse_mode(setting, text), nullptr};
      },
      [&](const PaletteRef&) -> Value { return lookup.palette(text); },
      [&](const OptionalPalette&) -> Value {
        return OptionalPalette{same_name(text, "none") ? nullptr : lookup.palette(text)};
      },
      [&](const BackScene&) -> Value { return lookup.back_scene(text); },
      [&](const SetListRef&) -> Value { return lookup.set(text); },
      [&](const Words&) -> Value { return Words{parse_text(setting, text)}; },
      [&](const MessageList&) -> Value { return parse_messages(setting, text); },
      [&](const Folder&) -> Value {
        return Folder{text.empty() || same_name(text, "none") ? Path{}
                                                              : lookup.loader().place(text)};
      },
      [&](const StampRef&) -> Value {
        return text.empty() ? StampRef{} : lookup.loader().image(text);
      },
      [&](const Caption&) -> Value { return Caption{parse_text(setting, text)}; },
      [&](const ArtworkRef&) -> Value {
        return text.empty() || same_name(text, "none") ? nullptr : lookup.loader().artwork(text);
      },
      [&](const std::string&) -> Value { return parse_text(setting, text); },
  };
  return blame(setting.key, [&] { return std::visit(parse, setting.blank()); });
}

std::string to_text(const Setting& setting, const Value& value) {
  const auto name_of = [&](Mode mode) { return std::string{setting.choices[mode.index].name}; };
  return std::visit(
      Overloaded{
          [](const auto& plain) { return fmt::to_string(plain); },
          name_of,
          [](const Stencil& stencil) { return stencil_text(stencil); },
          [](const Formula& formula) { return std::string{formula.text()}; },
          [&](const WarpChoice& warp) {
            return warp.table ? warp.table->name : name_of(warp.built_in);
          },
          [](const PaletteRef& palette) { return palette->name; },
          [](const OptionalPalette& second) {
            return second.palette ? second.palette->name : std::string{"none"};
          },
          [](const BackScene& scene) { return scene.name; },
          [](const SetListRef& set) { return set ? set->name : "none"; },
          [](const Words& words) { return words.text; },
          [](const MessageList& list) { return messages_text(list); },
          [](const Folder& folder) { return folder.path.empty() ? "none" : folder.path.string(); },
          [](const StampRef& image) { return image ? image->name : std::string{}; },
          [](const Caption& caption) { return caption.text; },
          [](const ArtworkRef& image) { return image ? image->name() : "none"; },
      },
      value);
}

std::string shown_text(const Setting& setting, const Value& value) {
  if (const bool* on = std::get_if<bool>(&value)) return *on ? "on" : "off";
  if (const float* number = std::get_if<float>(&value)) return fmt::format("{:.3g}", *number);
  if (const auto* set = std::get_if<SetListRef>(&value); set && *set) return (*set)->title();
  return excerpt(to_text(setting, value));
}

std::string accepted_values(const Setting& setting) {
  const auto [least, most] = setting.range;
  return std::visit(
      Overloaded{
          [](bool) -> std::string { return "true or false"; },
          [least = least, most = most](int) {
            return fmt::format("a whole number from {} to {}", least, most);
          },
          [least = least, most = most](float) { return fmt::format("{} to {}", least, most); },
          [](Mode) -> std::string { return "a name"; },
          [](const Stencil&) {
            return fmt::format("9 or 25 whole numbers whose magnitudes add up to {} at most",
                               Stencil::kHeaviest);
          },
          [](const Formula&) -> std::string { return "a formula"; },
          [](const WarpChoice&) -> std::string { return "a name or a .tab file"; },
          [](const PaletteRef&) -> std::string {
            return "a name, random-N, a file or a list of #colours";
          },
          [](const OptionalPalette&) -> std::string { return "none, or as palette.name"; },
          [](const BackScene&) -> std::string { return "none, or a scene's name or file"; },
          [](const SetListRef&) -> std::string { return "none, or a set list's name or file"; },
          [](const StampRef&) -> std::string { return "a PNG, JPEG, WebP or PCX file"; },
          [](const ArtworkRef&) -> std::string { return "none, or a PNG, JPEG, WebP or PCX file"; },
          [](const MessageList&) {
            return fmt::format(
                "up to {} messages of {} bytes, with a bar or a line break between them",
                MessageList::kLongest, Words::kLongest);
          },
          [](const Folder&) -> std::string { return "none, or a folder"; },
          [](const auto&) { return fmt::format("text of up to {} bytes", Words::kLongest); },
      },
      setting.blank());
}

Value stepped(const Setting& setting, const Value& value, int by, const Library& library,
              float notches) {
  const auto next_mode = [&](Mode mode) {
    return Mode{around(mode.index, by, ready_choices(setting))};
  };
  const float notch = notches * (setting.range.most - setting.range.least) / 32;
  return std::visit(
      Overloaded{
          [](bool on) -> Value { return !on; },
          [&](int number) {
            return clamped_value(setting, real(number + by * std::max(round_to_int(notch), 1)));
          },
          [&](float number) { return clamped_value(setting, number + real(by) * notch); },
          [&](Mode mode) -> Value { return next_mode(mode); },
          [&](const WarpChoice& warp) -> Value {
            return WarpChoice{next_mode(warp.built_in), {}};
          },
          [&](const PaletteRef& palette) -> Value {
            const auto& all = library.palettes;
            const auto found = std::ranges::find(all, library.palette(palette->name));
            return all[found == all.end() ? 0 : around(found - all.begin(), by, all.size())];
          },
          [&](const OptionalPalette& second) -> Value {
            const PaletteRef known =
                second.palette ? library.palette(second.palette->name) : nullptr;
            return OptionalPalette{step_with_none(library.palettes, known, by)};
          },
          [&](const BackScene& back) -> Value {
            return behind(step_with_none(library.scenes, library.scene(back.name), by));
          },
          [&](const SetListRef& set) -> Value {
            return step_with_none(library.sets, set ? library.set(set->name) : nullptr, by);
          },
          [](const auto& unordered) -> Value { return unordered; },
      },
      value);
}

std::optional<Value> value_at_share(const Setting& setting, float share, const Library& library) {
  if (setting.numeric()) {
    return clamped_value(setting, mix(setting.range.least, setting.range.most, share));
  }
  const auto among = [&](std::size_t count) {
    return std::min(static_cast<std::size_t>(saturate(share) * real(count)), count - 1);
  };
  using Result = std::optional<Value>;
  return std::visit(
      Overloaded{
          [&](bool) -> Result { return share >= 0.5F; },
          [&](Mode) -> Result { return Mode{among(ready_choices(setting))}; },
          [&](const WarpChoice&) -> Result {
            return WarpChoice{{among(ready_choices(setting))}, nullptr};
          },
          [&](const PaletteRef&) -> Result {
            return library.palettes[among(library.palettes.size())];
          },
          [&](const OptionalPalette&) -> Result {
            return OptionalPalette{
                item_or_none(library.palettes, among(library.palettes.size() + 1))};
          },
          [&](const BackScene&) -> Result {
            return behind(item_or_none(library.scenes, among(library.scenes.size() + 1)));
          },
          [&](const SetListRef&) -> Result {
            return item_or_none(library.sets, among(library.sets.size() + 1));
          },
          [](const auto&) -> Result { return std::nullopt; },
      },
      setting.blank());
}

bool is_gradual(const Setting& setting, const Value& value) {
  const auto* palette = std::get_if<PaletteRef>(&value);
  return setting.numeric() || std::holds_alternative<Formula>(value) ||
         (palette != nullptr && (*palette)->is_spelled_out());
}

float as_number(const Value& value) {
  const int* whole = std::get_if<int>(&value);
  return whole ? real(*whole) : std::get<float>(value);
}

Value clamped_value(const Setting& setting, float number) {
  const float clamped = std::clamp(number, setting.range.least, setting.range.most);
  if (std::holds_alternative<int>(setting.blank())) return round_to_int(clamped);
  return clamped;
}

}  // namespace emberscope
