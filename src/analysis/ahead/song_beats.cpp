#include "analysis/ahead/song_beats.hpp"

#include "analysis/ahead/bar_path.hpp"
#include "analysis/beat/frame.hpp"

namespace emberscope::tracking {
namespace {

constexpr float kUnlikelinessScale = 16;
constexpr std::size_t kShortestRun = 6;

/// Whole frames are 20 ms apart. Where the tempo is steady, the neighbours say where in between.
std::vector<double> evened(const std::vector<double>& beats) {
  constexpr double kFurthestFrames = 0.9;
  std::vector<double> even = beats;
  for (std::size_t beat = 0; beat < beats.size(); ++beat) {
    double sum = beats[beat];
    for (std::size_t reach = 1; reach <= std::min({beat, beats.size() - 1 - beat, std::size_t{6}});
         ++reach) {
      sum += beats[beat - reach] + beats[beat + reach];
      const double mean = sum / static_cast<double>(2 * reach + 1);
      if (std::abs(mean - beats[beat]) > kFurthestFrames) break;
      even[beat] = mean;
    }
  }
  return even;
}

/// Counts on through a break, if the beats after it are where those before it would have come.
/// Says whether they are.
bool join_across(std::vector<double>& run, const std::vector<double>& next) {
  constexpr double kLongestBreak = 40 * kFrameRate;
  constexpr std::size_t kBeatsMeasured = 32;
  const auto length_of = [](std::span<const double> beats) {
    return (beats.back() - beats.front()) / static_cast<double>(beats.size() - 1);
  };
  const double before = length_of(std::span{run}.last(std::min(run.size(), kBeatsMeasured)));
  const double after = length_of(std::span{next}.first(std::min(next.size(), kBeatsMeasured)));
  const double last = run.back();
  const double gap = next.front() - last;
  const double beats = 2 * gap / (before + after);
  const double count = std::round(beats);
  if (gap > kLongestBreak || std::abs(after / before - 1) > 0.02 || std::abs(beats - count) > 0.2)
    return false;
  for (int beat = 1; beat < count; ++beat) run.push_back(last + gap * beat / count);
  run.insert(run.end(), next.begin(), next.end());
  return true;
}

}  // namespace

void SongBeats::add(const BeatOdds& odds) {
  path_.add(odds);
  Frame& frame = frames_.emplace_back();
  std::ranges::transform(odds.places, frame.unlikeliness.begin(), [](float logit) {
    return static_cast<std::uint8_t>(std::min(-kUnlikelinessScale * logit, 255.0F));
  });
  frame.certainty = static_cast<std::uint8_t>(255 * odds.certainty());
}

/// A run goes on while the network is at all sure of a beat, and counts if it is sure on the whole.
std::vector<SongBeats::Run> SongBeats::heard_runs() const {
  constexpr float kCertaintyToHold = 0.15F;
  constexpr float kCertaintyToCount = 0.4F;
  constexpr int kFramesJudged = 12;
  std::vector<Run> runs;
  Run run;
  float certainties = 0;
  const auto end_run = [&] {
    const bool counts =
        run.size() >= kShortestRun && certainties > kCertaintyToCount * real(run.size());
    if (counts && (runs.empty() || !join_across(runs.back(), evened(run))))
      runs.push_back(evened(run));
    run.clear();
    certainties = 0;
  };
  for (const int beat : path_.best()) {
    const int end = std::min(beat + kFramesJudged, static_cast<int>(frames_.size()));
    float certainty = 0;
    for (int frame = beat; frame < end; ++frame)
      certainty += real(frames_[frame].certainty) / 255 / real(end - beat);
    if (certainty < kCertaintyToHold) {
      end_run();
    } else {
      run.push_back(beat);
      certainties += certainty;
    }
  }
  end_run();
  return runs;
}

/// The mean over the middle of a beat, for as much as the network is sure that there is one.
Numbers<kPlaces.size()> SongBeats::place_odds(double from, double to) const {
  constexpr float kUnlikeliestPlace = 6;
  const auto first = static_cast<std::size_t>(from + 0.2 * (to - from));
  const auto end = static_cast<std::size_t>(from + 0.9 * (to - from));
  Numbers<kPlaces.size()> odds{};
  for (std::size_t at = first; at < std::min(end, frames_.size()); ++at) {
    const Frame& frame = frames_[at];
    const float weight = real(frame.certainty) / 255 / real(end - first);
    for (std::size_t place = 0; place < odds.size(); ++place)
      odds[place] -= weight * std::min(real(frame.unlikeliness[place]) / kUnlikelinessScale,
                                       kUnlikeliestPlace);
  }
  return odds;
}

std::vector<SongBeat> SongBeats::finish() const {
  std::vector<SongBeat> beats;
  for (const Run& run : heard_runs()) {
    std::vector<Numbers<kPlaces.size()>> odds;
    for (std::size_t beat = 0; beat < run.size(); ++beat)
      odds.push_back(place_odds(
          run[beat], beat + 1 < run.size() ? run[beat + 1] : 2 * run[beat] - run[beat - 1]));
    for (std::size_t beat = 0; const BarPlace place : best_places(odds))
      beats.push_back({(run[beat++] + 1) / kFrameRate, place});
  }
  return beats;
}

}  // namespace emberscope::tracking
