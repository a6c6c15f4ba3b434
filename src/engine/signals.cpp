#include "emberscope/engine/signals.hpp"

#include <algorithm>

#include "emberscope/engine/values.hpp"

namespace emberscope {
namespace {

template <float AudioFrame::*kLevel>
float level_of(const AudioFrame& audio, float /*time*/) {
  return audio.*kLevel;
}

constexpr std::array kSignals{
    Signal{{"bass", "The low notes and the kick, 0 to 1"}, level_of<&AudioFrame::bass>},
    Signal{{"mid", "Voices and chords, 0 to 1"}, level_of<&AudioFrame::mid>},
    Signal{{"treble", "Cymbals and hiss, 0 to 1"}, level_of<&AudioFrame::treble>},
    Signal{{"loudness", "All of the sound, 0 to 1"}, level_of<&AudioFrame::loudness>},
    Signal{{"beat", "Leaps towards 1 on each beat, then dies away"}, level_of<&AudioFrame::pulse>},
    Signal{{"bar", "Climbs from 0 to 1 through each bar"}, level_of<&AudioFrame::bar_phase>},
    Signal{{"build", "Climbs towards 1 through a build-up"}, level_of<&AudioFrame::build>},
    Signal{{"balance", "From -1, all left, to 1, all right"}, level_of<&AudioFrame::balance>},
    Signal{{"slow", "Swings between -1 and 1 every 20 seconds"},
           [](const AudioFrame&, float time) { return sine(0.05F * time); }},
    Signal{{"sway", "Swings between -1 and 1 every 8 seconds"},
           [](const AudioFrame&, float time) { return sine(0.125F * time); }},
};

}  // namespace

bool Ties::add(const Tie& tie) {
  const auto* same = std::ranges::find_if(*this, [&](const Tie& other) {
    return other.setting == tie.setting && other.signal == tie.signal;
  });
  const auto place = static_cast<std::size_t>(same - begin());
  if (place == kMost) return false;
  ties_[place] = tie;
  count_ = std::max(count_, place + 1);
  return true;
}

std::span<const Signal> signals() { return kSignals; }

void apply_ties(Settings& settings, const AudioFrame& audio, float time) {
  for (const auto& [setting, signal, amount] : settings.look.ties) {
    const float push = amount * kSignals[signal.index].level(audio, time);
    setting->set(settings, clamped_value(*setting, as_number(setting->get(settings)) + push));
  }
}

}  // namespace emberscope
