#include "emberscope/analysis/song_mapper.hpp"

#include "analysis/ahead/ahead_network.hpp"
#include "analysis/ahead/song_beats.hpp"
#include "analysis/beat/frame.hpp"
#include "analysis/form/song_form.hpp"
#include "analysis/form/song_levels.hpp"
#include "analysis/input_conditioner.hpp"

namespace emberscope {

struct SongMapper::State {
  void hear_frame() {
    input.feed(frame, 0);
    frame.clear();
    levels.add(input.mono());
    append(history, input.mono());
    const tracking::FineBands magnitudes = bands.magnitudes(history);
    const tracking::PastFeatures past = features.measure(magnitudes);
    network.hear(past, features.loudness());
    sound.add(magnitudes, features.loudness());
  }

  std::vector<StereoSample> frame;
  InputConditioner input;
  RecentSamples history{};
  tracking::BandMeter bands;
  tracking::PastFeatureMeter features;
  tracking::SongBeats beats;
  tracking::AheadNetwork network{[this](const tracking::BeatOdds& odds) { beats.add(odds); }};
  form::SongSound sound;
  form::SongLevels levels;
};

SongMapper::SongMapper() : state_(std::make_unique<State>()) {}
SongMapper::~SongMapper() = default;

void SongMapper::feed(std::span<const StereoSample> samples) {
  for (const StereoSample sample : samples) {
    state_->frame.push_back(sample);
    if (state_->frame.size() == tracking::kSamplesPerFrame) state_->hear_frame();
  }
}

SongMap SongMapper::finish() {
  state_->network.finish();
  SongMap map{.beats = state_->beats.finish()};
  const std::vector<form::BarSound> bars = state_->sound.bars(map.beats);
  map.sections = form::sections_of(bars);
  if (!map.sections.empty()) state_->levels.describe(map, bars);
  return map;
}

std::size_t SongMapper::version() {
  constexpr std::size_t kRules = 3;  // To be raised with any change to the folders ahead and form.
  return std::hash<std::string_view>{}(weights_file(NetworkName::kBeatsAhead)) + kRules;
}

}  // namespace emberscope
