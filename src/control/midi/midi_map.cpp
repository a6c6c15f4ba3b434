#include "emberscope/control/midi/midi_map.hpp"

#include <array>
#include <utility>

#include "emberscope/base/text.hpp"
#include "emberscope/control/words/words.hpp"
#include "emberscope/model/settings/values.hpp"

namespace emberscope {
namespace {

/// To the right, if positive.
int clicks_of(MidiControl::Kind encoder, int value) {
  if (encoder == MidiControl::Kind::kEncoder64) return value - 64;
  return value < 64 ? value : value < 96 ? 64 - value : value - 128;
}

/// For a turn to the left.
std::optional<Command> opposite_of(const Command& command) {
  using enum Action;
  constexpr std::array kOpposites{
      std::pair{kNextScene, kPreviousScene}, std::pair{kNextTrack, kPreviousTrack},
      std::pair{kSeekForward, kSeekBack}, std::pair{kBeatLater, kBeatEarlier},
      std::pair{kDoubleTempo, kHalfTempo}};
  if (const auto* step = std::get_if<Step>(&command)) return Step{step->setting, -step->by};
  const auto* action = std::get_if<Action>(&command);
  for (const auto& [one, other] : kOpposites) {
    if (action && (*action == one || *action == other)) return *action == one ? other : one;
  }
  return std::nullopt;
}

Command turned(const Setting& dial, int clicks) {
  constexpr float kNotchesAClick = 0.25F;  // As fine as a knob with ends.
  if (std::holds_alternative<bool>(dial.blank())) return Set{&dial, clicks > 0};
  return Step{&dial, clicks > 0 ? 1 : -1, kNotchesAClick * real(std::abs(clicks))};
}

}  // namespace

void MidiMap::bind(const MidiControl& control, std::string_view words, const Lookup& lookup) {
  std::string_view rest = words;
  const bool sets = same_name(take_word(rest), "set");
  const std::string_view key = take_word(rest);
  const Setting* dial = sets && rest.empty() ? &find_setting(key) : nullptr;
  // A pad has no position to give, so it steps the setting.
  const Command press = dial ? Step{dial, 1} : parse_command(words, lookup);
  bindings_.insert_or_assign(control.as_sent(), Binding{control, std::string{words}, press, dial});
}

std::optional<Command> MidiMap::translate(const MidiEvent& event, const Library& library) {
  using enum MidiControl::Kind;
  const auto found = bindings_.find(event.control);
  if (found == bindings_.end()) return std::nullopt;
  Binding& binding = found->second;
  const MidiControl::Kind kind = binding.control.kind;
  if (kind == kNote) return binding.press;
  if (kind == kEncoder || kind == kEncoder64) {
    const int clicks = clicks_of(kind, event.value);
    if (clicks == 0) return std::nullopt;
    if (binding.dial) return turned(*binding.dial, clicks);
    return clicks > 0 ? binding.press : opposite_of(binding.press);
  }

  const float share = real(event.value) / (kind == kBend ? 16'383.0F : 127.0F);
  if (binding.dial) {
    const auto value = value_at_share(*binding.dial, share, library);
    return value ? std::optional<Command>{Set{binding.dial, *value}} : std::nullopt;
  }
  // A wheel rests halfway. Some buttons send 127 and 0 by turns, and some only ever 127.
  const float down = kind == kBend ? 0.75F : 0.5F;
  const float before = std::exchange(binding.last_share, share);
  const bool pressed = share > down && (before <= down || (before == 1 && share == 1));
  return pressed ? std::optional{binding.press} : std::nullopt;
}

std::optional<MidiControl> MidiMap::bound_as(const MidiControl& sent) const {
  const auto found = bindings_.find(sent);
  return found == bindings_.end() ? std::nullopt : std::optional{found->second.control};
}

std::vector<ControlHelp> MidiMap::list() const {
  std::vector<ControlHelp> lines;
  lines.reserve(bindings_.size());
  for (const auto& [sent, binding] : bindings_)
    lines.push_back({to_text(binding.control), binding.words});
  return lines;
}

std::optional<MidiControl::Kind> kind_of_knob(std::span<const int> values) {
  using enum MidiControl::Kind;
  constexpr std::size_t kLongestDoubt = 40;
  const auto repeats = [&](int value) {
    return std::search_n(values.begin(), values.end(), 3, value) != values.end();
  };
  // A button repeats 127 too, so that alone shows nothing.
  if (repeats(1)) return kEncoder;
  if (repeats(63) || repeats(65)) return kEncoder64;
  return values.size() < kLongestDoubt ? std::nullopt : std::optional{kKnob};
}

}  // namespace emberscope
