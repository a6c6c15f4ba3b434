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
std::optional<Request> opposite_of(const Request& request) {
  std::optional<Request> opposite;
  const auto pair = [&](auto one, auto other) {
    if (asks_for(request, one)) opposite = other;
    if (asks_for(request, other)) opposite = one;
  };
  pair(Action::kNextScene, Action::kPreviousScene);
  pair(PlayerAction::kNextTrack, PlayerAction::kPreviousTrack);
  pair(PlayerAction::kSeekForward, PlayerAction::kSeekBack);
  pair(BeatCorrection::kLater, BeatCorrection::kEarlier);
  pair(BeatCorrection::kDouble, BeatCorrection::kHalf);
  pair(ProgramAction::kRedo, ProgramAction::kUndo);
  if (const auto* step = part_of<Step>(request)) opposite = Step{step->setting, -step->by};
  return opposite;
}

Request turned(const Setting& dial, int clicks) {
  constexpr float kNotchesAClick = 0.25F;  // As fine as a knob with ends.
  if (std::holds_alternative<bool>(dial.blank())) return Set{&dial, clicks > 0};
  return Step{&dial, clicks > 0 ? 1 : -1, kNotchesAClick * real(std::abs(clicks))};
}

}  // namespace

BindMidi parse_midi_binding(const MidiControl& control, std::string_view words,
                            const Lookup& lookup) {
  std::string_view rest = words;
  const bool sets = same_name(take_word(rest), "set");
  const std::string_view key = take_word(rest);
  const Setting* dial = sets && rest.empty() ? &find_setting(key) : nullptr;
  // A pad has no position to give, so it steps the setting.
  const Request press = dial ? Step{dial, 1} : parse_request(words, lookup);
  return {control.as_sent(),
          std::make_shared<MidiBinding>(MidiBinding{control, std::string{words}, press, dial})};
}

void MidiMap::apply(const BindMidi& bind) {
  if (bind.binding) {
    bound_[bind.sent] = {bind.binding};
  } else {
    bound_.erase(bind.sent);
  }
}

std::optional<Request> MidiMap::translate(const MidiEvent& event, const Library& library) {
  using enum MidiControl::Kind;
  const auto found = bound_.find(event.control);
  if (found == bound_.end()) return std::nullopt;
  const MidiBinding& binding = *found->second.binding;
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
    return value ? std::optional<Request>{Set{binding.dial, *value}} : std::nullopt;
  }
  // A wheel rests halfway. Some buttons send 127 and 0 by turns, and some only ever 127.
  const float down = kind == kBend ? 0.75F : 0.5F;
  const float before = std::exchange(found->second.last_share, share);
  const bool pressed = share > down && (before <= down || (before == 1 && share == 1));
  return pressed ? std::optional{binding.press} : std::nullopt;
}

std::shared_ptr<const MidiBinding> MidiMap::binding_of(const MidiControl& sent) const {
  const auto found = bound_.find(sent);
  return found == bound_.end() ? nullptr : found->second.binding;
}

std::vector<ControlHelp> MidiMap::list() const {
  std::vector<ControlHelp> lines;
  lines.reserve(bound_.size());
  for (const auto& [sent, bound] : bound_)
    lines.push_back({to_text(bound.binding->control), bound.binding->words});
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
