#include "emberscope/model/scene/signals.hpp"

#include <algorithm>

#include "emberscope/model/settings/values.hpp"

namespace emberscope {
namespace {

float drawn_for(std::uint64_t seed, std::int64_t count) {
  return Random{seed + 0x10001 * static_cast<std::uint64_t>(count), Stream::kSignal}.between(-1, 1);
}

/// Glides to a new value whenever a tally goes up.
template <Tally AudioFrame::*kTally, int kGlideMs>
float pick_of(const SignalSource& source) {
  const auto [count, seconds] = source.audio.*kTally;
  return mix(drawn_for(source.seed, count - 1), drawn_for(source.seed, count),
             ease(seconds * 1000 / kGlideMs));
}

float wander(const SignalSource& source) {
  return 0.65F * sine(0.023F * source.time + drawn_for(source.seed, 0)) +
         0.35F * sine(0.061F * source.time + drawn_for(source.seed, 1));
}

constexpr std::array kSignals{
    Signal{{"kick", "Leaps on each kick drum; with no drums, on low notes"}, &AudioFrame::kick},
    Signal{{"snare", "Leaps on each snare or clap; with no drums, on high notes"},
           &AudioFrame::snare},
    Signal{{"hat", "Leaps on each cymbal; with no drums, on every note"}, &AudioFrame::hat},
    Signal{{"melody", "How strongly the leading voice or instrument sounds, 0 to 1"},
           &AudioFrame::melody},
    Signal{{"pitch", "How high the melody's note is, 0 to 1; held through rests"},
           &AudioFrame::pitch},
    Signal{{"harmony", "Steps when the chord changes: each has its value, 0 to 1"},
           &AudioFrame::harmony},
    Signal{{"bass", "The low notes and the kick, 0 to 1"}, &AudioFrame::bass},
    Signal{{"mid", "Voices and chords, 0 to 1"}, &AudioFrame::mid},
    Signal{{"treble", "Cymbals and hiss, 0 to 1"}, &AudioFrame::treble},
    Signal{{"loudness", "All of the sound, 0 to 1"}, &AudioFrame::loudness},
    Signal{{"beat", "Leaps towards 1 on each beat, then dies away"}, &AudioFrame::pulse},
    Signal{{"bar", "Climbs from 0 to 1 through each bar"}, &AudioFrame::bar_phase},
    Signal{{"build", "Climbs towards 1 through a build-up"}, &AudioFrame::build},
    Signal{{"drop", "Leaps to 1 at a drop, then dies away over two seconds"},
           &AudioFrame::drop_pulse},
    Signal{{"intensity", "From 0 in a song's quiet passages to 1 in its fullest"},
           &AudioFrame::intensity},
    Signal{
        {"fullness", "The same, but finer: a chorus is fuller than a verse that is almost as loud"},
        &AudioFrame::fullness},
    Signal{{"balance", "From -1, all left, to 1, all right"}, &AudioFrame::balance},
    Signal{{"slow", "Swings between -1 and 1 every 20 seconds"},
           nullptr,
           [](const SignalSource& source) { return sine(0.05F * source.time); }},
    Signal{{"sway", "Swings between -1 and 1 every 8 seconds"},
           nullptr,
           [](const SignalSource& source) { return sine(0.125F * source.time); }},
    Signal{{"wander", "Strays between -1 and 1, its own way for each setting"}, nullptr, wander},
    Signal{{"round", "Climbs from 0 to 1 every 100 seconds: a whole turn of a hue or a lamp"},
           nullptr,
           [](const SignalSource& source) { return fraction(0.01F * source.time); }},
    Signal{
        {"journey", "Climbs from 0 to 1 in a scene's first 32 seconds, then goes back and forth"},
        nullptr,
        [](const SignalSource& source) { return 0.5F - 0.5F * cosine(source.scene_seconds / 64); }},
    Signal{{"beat_pick", "A new value from -1 to 1 on each beat"},
           nullptr,
           pick_of<&AudioFrame::beats, 140>},
    Signal{{"bar_pick", "A new value from -1 to 1 in each bar"},
           nullptr,
           pick_of<&AudioFrame::bars, 450>},
    Signal{{"phrase_pick", "A new value from -1 to 1 every four bars, and at a drop"},
           nullptr,
           pick_of<&AudioFrame::phrases, 1500>},
};

std::pair<const Setting*, std::size_t> rank_of_tie(const Tie& tie) {
  return {tie.setting, tie.signal.index};
}

}  // namespace

bool Ties::add(const Tie& tie) {
  remove(tie);
  if (full()) return false;
  const auto place = std::ranges::lower_bound(*this, rank_of_tie(tie), {}, rank_of_tie) - begin();
  std::shift_right(ties_.begin() + place, ties_.end(), 1);
  ties_[place] = tie;
  ++count_;
  return true;
}

void Ties::remove(const Tie& tie) {
  const auto place = std::ranges::find(*this, rank_of_tie(tie), rank_of_tie) - begin();
  if (begin() + place == end()) return;
  std::shift_left(ties_.begin() + place, ties_.end(), 1);
  ties_[--count_] = {};
}

std::span<const Signal> signals() { return kSignals; }

float signal_level(const Tie& tie, SignalSource source) {
  source.seed = seed_with(source.seed, tie.setting->key);
  return kSignals[tie.signal.index].level(source);
}

Look with_ties(const Look& look, const SignalSource& source) {
  ShowSettings settings{.look = look};
  for (const Tie& tie : look.ties) {
    const Setting& setting = *tie.setting;
    const float push = tie.amount * signal_level(tie, source);
    setting.set(settings, clamped_value(setting, as_number(setting.get(settings)) + push));
  }
  return settings.look;
}

}  // namespace emberscope
