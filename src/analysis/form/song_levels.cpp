#include "analysis/form/song_levels.hpp"

#include "analysis/beat/frame.hpp"
#include "analysis/fullness.hpp"

namespace emberscope::form {
namespace {

/// From 0 for the quietest to 1 for the loudest, among the bars of a song's length to each side.
float rank_among(std::span<const float> decibels, std::size_t own) {
  constexpr std::size_t kBarsAround = 100;
  const std::size_t first = own - std::min(own, kBarsAround);
  const std::size_t end = std::min(own + kBarsAround, decibels.size());
  float below = 0;
  for (std::size_t other = first; other < end; ++other)
    below += share_louder(decibels[own] - decibels[other]);
  return below / real(end - first);
}

}  // namespace

void SongLevels::add(std::span<const float> samples) {
  constexpr int kFramesALevel = tracking::kFrameRate / SongMap::kLevelsASecond;
  if (frames_ == 0) powers_.push_back(0);
  frames_ = (frames_ + 1) % kFramesALevel;
  powers_.back() += std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0F) /
                    real(kFramesALevel * samples.size());
}

float SongLevels::decibels_between(double start, double end) const {
  const auto place = [&](double time) {
    return powers_.begin() +
           std::clamp<std::ptrdiff_t>(std::llround(time * SongMap::kLevelsASecond), 0,
                                      std::ssize(powers_));
  };
  const float sum = std::accumulate(place(start), place(end), 0.0F);
  return 10 *
         std::log10(sum / real(std::max<std::ptrdiff_t>(place(end) - place(start), 1)) + 1e-10F);
}

/// After the last second that is about as loud as the section.
double SongLevels::start_of_dying(const SongSection& last) const {
  constexpr float kNearlyAsLoudDb = 3;
  constexpr double kLongestDying = 15;
  const float usual = decibels_between(last.start, last.end);
  double time = last.end;
  while (time > last.end - kLongestDying &&
         decibels_between(time - 1, time) < usual - kNearlyAsLoudDb)
    time -= 1.0 / SongMap::kLevelsASecond;
  return time;
}

void SongLevels::describe(SongMap& map, std::span<const BarSound> bars) const {
  constexpr float kShareOfSection = 0.35F;
  const float loudest = powers_.empty() ? 0 : std::ranges::max(powers_);
  for (const float power : powers_)
    map.levels.push_back(static_cast<std::uint8_t>(255 * std::sqrt(power / (loudest + 1e-12F))));
  if (bars.empty()) return;

  // With half of each neighbour in the section, since bars that take turns are no change.
  std::vector<float> decibels;
  for (const BarSound& bar : bars) {
    const SongSection& section = map.sections[map.section_at(bar.start)];
    const double beside = (bar.end - bar.start) / 2;
    decibels.push_back(decibels_between(std::max(bar.start - beside, section.start),
                                        std::min(bar.end + beside, section.end)));
  }
  for (std::size_t own = 0; own < bars.size(); ++own) {
    const SongSection& section = map.sections[map.section_at(bars[own].start)];
    map.bars.push_back(
        {bars[own].start, mix(rank_among(decibels, own), section.fullness, kShareOfSection)});
  }
  map.dies_away_from = start_of_dying(map.sections.back());
}

}  // namespace emberscope::form
