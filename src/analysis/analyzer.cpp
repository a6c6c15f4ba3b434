#include "emberscope/analysis/analyzer.hpp"

#include <cmath>
#include <numeric>
#include <tuple>

#include "analysis/ahead/song_shape.hpp"
#include "analysis/auto_gain.hpp"
#include "analysis/band_watch.hpp"
#include "analysis/chords.hpp"
#include "analysis/drums/drum_signals.hpp"
#include "analysis/energy.hpp"
#include "analysis/fullness.hpp"
#include "analysis/input_conditioner.hpp"
#include "analysis/intensity.hpp"
#include "analysis/lead/lead_signals.hpp"
#include "analysis/levels.hpp"
#include "analysis/phrases.hpp"
#include "analysis/section_follower.hpp"
#include "analysis/sections.hpp"
#include "analysis/spectrum.hpp"
#include "analysis/timekeeper.hpp"
#include "analysis/waveform.hpp"
#include "emberscope/base/math.hpp"

namespace emberscope {
namespace {

float newest_power(const RecentSamples& history) {
  const auto newest = std::span{history}.last(2 * kSamplesPerTick);
  return std::transform_reduce(newest.begin(), newest.end(), newest.begin(), 0.0F) /
         real(newest.size());
}

void update_beat(AudioFrame& frame, const Rhythm& rhythm) {
  const bool tracked = rhythm.locked && rhythm.beats != frame.rhythm.beats;
  frame.rhythm = rhythm;
  // Sparse drums fall silent between their strokes, and a beat is due before its sound comes.
  const bool stopped = frame.silent_seconds > 60 / rhythm.bpm;
  frame.beat = rhythm.locked ? tracked && !stopped : frame.onset && !frame.silent;
  frame.bar = frame.beat && rhythm.locked && rhythm.beat_in_bar == 0;
  frame.bar_phase =
      rhythm.locked ? (real(rhythm.beat_in_bar) + rhythm.phase) / real(rhythm.beats_in_bar) : 0;
  frame.pulse = frame.pulse < 1e-3F ? 0 : frame.pulse * 0.86F;
  // A predicted beat comes just before its sound, so its strength is taken from the recent past.
  const float strength =
      saturate(0.25F + std::max(frame.loudness, 0.55F * frame.intensity + 0.4F * frame.energy));
  if (frame.beat) frame.pulse = std::max(frame.pulse, strength);
}

void update_tallies(AudioFrame& frame) {
  // The least gaps let whatever glides from one count to the next arrive.
  const auto count = [](Tally& tally, bool happens, float least_gap) {
    tally.seconds = std::min(tally.seconds + kTickSeconds, 3600.0F);
    if (!happens || tally.seconds < least_gap) return false;
    tally = {tally.count + 1, 0};
    return true;
  };
  count(frame.beats, frame.beat, 0.15F);
  const bool overdue =
      frame.bars.seconds > 4 || (frame.beat && !frame.rhythm.locked && frame.bars.seconds > 2);
  const bool new_bar = count(frame.bars, frame.bar || overdue, 0.8F);
  const bool new_phrase = frame.rhythm.locked ? frame.phrase : new_bar && frame.bars.count % 4 == 0;
  count(frame.phrases, frame.drop || new_phrase, 3);
}

}  // namespace

struct Analyzer::State {
  InputConditioner input;
  RecentSamples left{};
  RecentSamples right{};
  RecentSamples mono{};
  AutoGain auto_gain;
  Spectrum spectrum;
  Levels levels;
  OnsetDetector onsets;
  LeadSignals lead;
  Chords chords;
  DrumSignals drums;
  Timekeeper timekeeper;
  Sections sections;
  Phrases phrases;
  IntensityMeter intensity;
  EnergyMeter energy;
  FullnessMeter fullness;
  BandWatch band_watch;
  SectionFollower section_follower;
  std::optional<SongPlace> song;
  SongShape song_shape;
  AudioFrame frame;  ///< As it was heard.
  AudioFrame known;  ///< With the song's shape, if there is a song.

  const AudioFrame& finish_tick(int delay_ms) {
    known = frame;
    if (song && !song->map->sections.empty())
      song_shape.update(known, *song->map, song->seconds - delay_ms / 1000.0);
    update_tallies(known);
    std::tie(frame.beats, frame.bars, frame.phrases) =
        std::tie(known.beats, known.bars, known.phrases);
    return known;
  }

  /// Returns the gain that the rest of the analysis applies.
  float update_volume() {
    constexpr float kFloor = 1e-10F;
    const float left_power = newest_power(left) + kFloor;
    const float right_power = newest_power(right) + kFloor;
    const float power = (left_power + right_power) / 2;
    frame.input_db = 10 * std::log10(power);
    auto_gain.hear(frame.input_db);
    frame.silent = auto_gain.silent();
    frame.silent_seconds =
        frame.silent ? std::min(frame.silent_seconds + kTickSeconds, 3600.0F) : 0;

    const float gain = auto_gain.gain();
    const float loudness = saturate(std::sqrt(power) * gain);
    frame.loudness = mix(frame.loudness, loudness, loudness > frame.loudness ? 0.7F : 0.12F);
    frame.balance = mix(frame.balance, (right_power - left_power) / (2 * power), 0.05F);
    if (frame.silent) frame.loudness = frame.balance = 0;
    return gain;
  }
};

Analyzer::Analyzer() : state_(std::make_unique<State>()) {}
Analyzer::~Analyzer() = default;

const AudioFrame& Analyzer::feed(std::span<const StereoSample> samples, int delay_ms) {
  State& s = *state_;
  s.input.feed(samples, delay_ms);
  append(s.left, s.input.left());
  append(s.right, s.input.right());
  append(s.mono, s.input.mono());

  const float gain = s.update_volume();
  update_traces(s.frame, s.left, s.right, gain);
  const Bands bands = s.spectrum.measure(s.mono, gain);
  s.levels.update(s.frame, bands);
  s.frame.onset = s.onsets.hear(bands);
  s.lead.update(s.frame, s.mono);
  const bool new_chord = s.chords.update(s.frame, s.input.mono());
  s.drums.update(s.frame, s.input.mono(), new_chord);

  update_beat(s.frame, s.timekeeper.advance(s.input.mono(), delay_ms));
  s.sections.update(s.frame, bands);
  const auto ended_bar = s.phrases.update(s.frame, bands, gain);
  s.intensity.update(s.frame, bands);
  s.energy.update(s.frame, bands);
  s.fullness.update(s.frame);
  const BarLine line = s.band_watch.update(s.frame, bands, gain);
  if (line == BarLine::kBandEnters) s.phrases.note_band_enters();
  s.section_follower.update(s.frame, ended_bar, line);
  if (s.frame.new_track) correct(BeatCorrection::kAuto);
  return s.finish_tick(delay_ms);
}

const AudioFrame& Analyzer::skip(int delay_ms) {
  State& s = *state_;
  s.frame.silent = false;
  update_beat(s.frame, s.timekeeper.advance({}, delay_ms));
  return s.finish_tick(delay_ms);
}

void Analyzer::correct(BeatCorrection correction) { state_->timekeeper.correct(correction); }

void Analyzer::follow_clock(std::optional<BeatCount> count) {
  state_->timekeeper.follow_clock(count);
}

void Analyzer::follow_song(std::optional<SongPlace> place) {
  state_->timekeeper.follow_song(place);
  state_->song = std::move(place);
}

const AudioFrame& Analyzer::frame() const { return state_->known; }

}  // namespace emberscope
