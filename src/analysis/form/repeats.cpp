#include "analysis/form/repeats.hpp"

#include <map>

namespace emberscope::form {
namespace {

/// Bar for bar, with the shorter laid on the longer where it fits best.
float match_of(Bars a, Bars b, const Likeness& likeness) {
  constexpr float kTimbreShare = 0.35F;
  if (a.size() > b.size()) std::swap(a, b);
  const int slack = a.size() / 4;  // A cut can be a bar or two out.
  float best = 0;
  for (int shift = -slack; shift <= b.size() - a.size() + slack; ++shift) {
    const int first = std::max(-shift, 0);
    const int end = std::min(a.size(), b.size() - shift);
    float sum = 0;
    for (int bar = first; bar < end; ++bar) {
      const int own = a.first + bar;
      const int other = b.first + shift + bar;
      sum += mix(likeness.of_notes(own, other), likeness.of_timbre(own, other), kTimbreShare);
    }
    best = std::max(best, sum / real(end - first));
  }
  return best;
}

/// How well a section matches each earlier one that is within reach, the nearest first.
std::vector<float> matches_of(std::span<const Bars> up_to_it, const Likeness& likeness) {
  const Bars own = up_to_it.back();
  std::vector<float> matches;
  for (auto other = up_to_it.rbegin() + 1;
       other != up_to_it.rend() && own.end - other->first <= Likeness::kReach; ++other)
    matches.push_back(match_of(own, *other, likeness));
  return matches;
}

/// Machines repeat themselves more exactly than bands do, and some songs are alike throughout. So
/// what counts as the same lies between the song's best matches and its usual ones.
float least_match(std::span<const std::vector<float>> matches) {
  constexpr float kTowardBest = 0.5F;
  constexpr float kLowestMatch = 0.38F;
  constexpr float kHighestMatch = 0.8F;
  std::vector<float> all;
  for (const std::vector<float>& own : matches) all.insert(all.end(), own.begin(), own.end());
  if (all.size() < 3) return kHighestMatch;
  std::ranges::sort(all);
  const float usual = all[all.size() * 2 / 5];
  const float best = all[all.size() - 1 - matches.size() / 5];
  return std::clamp(mix(usual, best, kTowardBest), kLowestMatch, kHighestMatch);
}

}  // namespace

std::vector<int> number_the_music(std::span<const Bars> sections, const Likeness& likeness) {
  constexpr std::size_t kSectionsOfASong = 24;
  std::vector<std::vector<float>> matches;
  for (std::size_t count = 1; count <= sections.size(); ++count)
    matches.push_back(matches_of(sections.first(count), likeness));

  std::vector<int> numbers;
  int unused = 0;
  for (std::size_t own = 0; own < sections.size(); ++own) {
    std::map<int, std::vector<float>> by_music;
    for (std::size_t back = 0; back < matches[own].size(); ++back)
      by_music[numbers[own - 1 - back]].push_back(matches[own][back]);
    const std::size_t count = std::min(kSectionsOfASong, sections.size());
    const std::size_t first = std::min(own - std::min(own, count / 2), sections.size() - count);
    float best = least_match(std::span{matches}.subspan(first, count));
    int number = unused;
    for (const auto& [music, found] : by_music) {
      const float mean = std::accumulate(found.begin(), found.end(), 0.0F) / real(found.size());
      const float match = (mean + std::ranges::max(found)) / 2;
      if (match <= best) continue;
      best = match;
      number = music;
    }
    numbers.push_back(number);
    unused = std::max(unused, number + 1);
  }
  return numbers;
}

}  // namespace emberscope::form
