#include "analysis/ahead/bar_path.hpp"

namespace emberscope::tracking {
namespace {

float step_cost(std::size_t from, std::size_t to) {
  constexpr float kShortBarCost = 20;
  constexpr float kNewMeterCost = 20;
  if (to == next_place(from)) return 0;
  if (kPlaces[to].beat != 0) return HUGE_VALF;
  return (kPlaces[next_place(from)].beat == 0 ? 0 : kShortBarCost) +
         (kPlaces[to].beats_in_bar == kPlaces[from].beats_in_bar ? 0 : kNewMeterCost);
}

}  // namespace

std::vector<BarPlace> best_places(std::span<const Numbers<kPlaces.size()>> odds) {
  Numbers<kPlaces.size()> scores{};
  std::vector<std::array<std::uint8_t, kPlaces.size()>> earlier(odds.size());
  for (std::size_t beat = 0; beat < odds.size(); ++beat) {
    const Numbers<kPlaces.size()> before = less_mean(scores);
    for (std::size_t to = 0; to < scores.size(); ++to) {
      Numbers<kPlaces.size()> ways{};
      for (std::size_t from = 0; from < ways.size(); ++from)
        ways[from] = before[from] - step_cost(from, to);
      earlier[beat][to] = static_cast<std::uint8_t>(index_of_highest(ways));
      scores[to] = ways[earlier[beat][to]] + odds[beat][to];
    }
  }
  std::vector<BarPlace> places(odds.size());
  std::size_t place = index_of_highest(scores);
  for (std::size_t beat = odds.size(); beat-- > 0; place = earlier[beat][place])
    places[beat] = kPlaces[place];
  return places;
}

}  // namespace emberscope::tracking
