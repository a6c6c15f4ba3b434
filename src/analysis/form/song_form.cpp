#include "analysis/form/song_form.hpp"

#include <functional>

#include "analysis/form/boundaries.hpp"
#include "analysis/form/repeats.hpp"

namespace emberscope::form {
namespace {

/// In decibels, more or less. A limiter evens out the peaks, but not how much lies between them,
/// nor how far the sound reaches to either end of the spectrum.
float density_of(const BarSound& bar) {
  constexpr float kStrokesWeight = 20;
  constexpr float kBassShare = 0.2F;
  constexpr float kTrebleShare = 0.2F;
  return (1 - kBassShare - kTrebleShare) * bar.level() + kBassShare * bar.bass() +
         kTrebleShare * bar.treble() + kStrokesWeight * bar.strokes;
}

template <typename Measure>
float mean_over(std::span<const BarSound> bars, Bars some, Measure measure) {
  float sum = 0;
  for (const BarSound& bar : bars.subspan(some.first, some.size()))
    sum += std::invoke(measure, bar);
  return sum / real(some.size());
}

/// Against the sections within four minutes. The sparsest count as no more than 12 dB below the
/// fullest, or a lone voice would make all the rest seem full; and a song that hardly changes is
/// not stretched to the whole range.
void rate_fullness(std::span<SongSection> sections, std::span<const float> densities) {
  constexpr double kSongSeconds = 240;
  constexpr float kNarrowestDb = 4;
  constexpr float kWidestDb = 12;
  for (std::size_t own = 0; own < sections.size(); ++own) {
    const auto index_at = [&](double seconds) {
      return std::ranges::lower_bound(sections, seconds, {}, &SongSection::start) -
             sections.begin();
    };
    const auto [least, most] =
        std::minmax_element(densities.begin() + index_at(sections[own].start - kSongSeconds),
                            densities.begin() + index_at(sections[own].start + kSongSeconds));
    sections[own].fullness = saturate(1 + (densities[own] - *most) /
                                              std::clamp(*most - *least, kNarrowestDb, kWidestDb));
  }
}

constexpr float kLeastClimbDb = 4;

/// Whether the bars grow steadily brighter or denser.
bool climbs(std::span<const BarSound> bars, Bars some, float least_db = kLeastClimbDb) {
  constexpr float kSteadiness = 0.7F;
  // The last bar is often held back.
  const Bars judged{some.first, some.end - (some.size() > 4 ? 1 : 0)};
  const auto brightness = [](const BarSound& bar) { return (bar.treble() + bar.level()) / 2; };
  const float mean = mean_over(bars, judged, brightness);
  float product = 0;
  float spread_of_time = 0;
  float spread = 1e-6F;
  for (int bar = judged.first; bar < judged.end; ++bar) {
    const float time = real(bar) - real(judged.first + judged.end - 1) / 2;
    const float above = brightness(bars[bar]) - mean;
    product += time * above;
    spread_of_time += time * time;
    spread += above * above;
  }
  return judged.size() >= 3 && product / spread_of_time * real(judged.size()) > least_db &&
         product / std::sqrt(spread_of_time * spread) > kSteadiness;
}

/// How much the bass gains from the two bars before a line to the two after it.
float bass_gain_at(std::span<const BarSound> bars, int line) {
  return mean_over(bars, {line, std::min(line + 2, static_cast<int>(bars.size()))},
                   &BarSound::bass) -
         mean_over(bars, {std::max(line - 2, 0), line}, &BarSound::bass);
}

constexpr float kClearlyFuller = 0.35F;
constexpr float kFull = 0.65F;

float fullest_of(std::span<const SongSection> some) {
  return std::ranges::max(some, {}, &SongSection::fullness).fullness;
}

std::span<const SongSection> sections_before(std::span<const SongSection> sections, std::size_t own,
                                             std::size_t most) {
  return sections.first(own).last(std::min(own, most));
}

void name_kinds(std::span<SongSection> sections, std::span<const Bars> cuts,
                std::span<const BarSound> bars) {
  constexpr float kSparse = 0.4F;
  constexpr float kDropBassDb = 4;
  constexpr std::size_t kNearSections = 3;
  for (std::size_t own = 0; own + 1 < sections.size(); ++own) {
    SongSection& section = sections[own];
    SongSection& next = sections[own + 1];
    const auto before = sections_before(sections, own, kNearSections);
    const auto after =
        sections.subspan(own + 1).first(std::min(sections.size() - own - 1, kNearSections));
    // A hissing build-up can be denser than what it leads to.
    const bool bass_returns = bass_gain_at(bars, cuts[own + 1].first) > kDropBassDb;
    const bool leads_up = bass_returns || next.fullness > std::max(section.fullness, kFull);
    if (leads_up && next.fullness > kSparse && climbs(bars, cuts[own])) {
      section.kind = SectionKind::kBuildUp;
    } else if (section.kind != SectionKind::kDrop && own > 0 && section.fullness < kSparse &&
               section.fullness + kClearlyFuller <
                   std::min(fullest_of(before), fullest_of(after))) {
      section.kind = SectionKind::kBreak;
    }
    if (bass_returns && (section.kind == SectionKind::kBuildUp ||
                         (section.kind == SectionKind::kBreak && next.fullness >= kFull)))
      next.kind = SectionKind::kDrop;
  }
}

/// The last section, if it is clearly sparser than what went before. A song that ends at its
/// fullest has none.
void name_ending(std::vector<SongSection>& sections) {
  const auto falls_away = [&](std::size_t own) {
    return own > 0 && sections[own].fullness < kFull &&
           sections[own].fullness + kClearlyFuller < fullest_of(sections_before(sections, own, 2));
  };
  if (sections.empty() || !falls_away(sections.size() - 1)) return;
  // The last few seconds are often no more than the ending's echo.
  constexpr double kEchoSeconds = 12;
  if (const SongSection last = sections.back();
      last.end - last.start < kEchoSeconds && falls_away(sections.size() - 2)) {
    sections.pop_back();
    sections.back().end = last.end;
  }
  sections.back().kind = SectionKind::kEnding;
}

/// Two short sections of the same music, one as full as the other, are one. So are the halves of
/// a climb.
std::vector<Bars> with_halves_joined(const std::vector<Bars>& cuts, std::span<const BarSound> bars,
                                     const Likeness& likeness) {
  constexpr int kLongestJoined = 16;
  constexpr float kAsFullDb = 2;
  const std::vector<int> numbers = number_the_music(cuts, likeness);
  const auto are_halves = [&](Bars first, Bars second, bool same_music) {
    const Bars both{first.first, second.end};
    const float step = mean_over(bars, second, density_of) - mean_over(bars, first, density_of);
    return both.size() <= kLongestJoined &&
           ((same_music && std::abs(step) < kAsFullDb) ||
            (climbs(bars, first) && climbs(bars, both) && climbs(bars, second, kLeastClimbDb / 2)));
  };
  std::vector<Bars> joined;
  for (std::size_t own = 0; own < cuts.size(); ++own) {
    const Bars cut = cuts[own];
    if (own > 0 && are_halves(joined.back(), cut, numbers[own] == numbers[own - 1])) {
      joined.back().end = cut.end;
    } else {
      joined.push_back(cut);
    }
  }
  return joined;
}

}  // namespace

std::vector<SongSection> sections_of(std::span<const BarSound> bars) {
  const Likeness likeness{bars};
  std::vector<float> of_bars(bars.size());
  std::ranges::transform(bars, of_bars.begin(), density_of);
  const std::vector<Bars> cuts =
      with_halves_joined(cut_into_sections(likeness, of_bars), bars, likeness);
  const std::vector<int> numbers = number_the_music(cuts, likeness);
  std::vector<SongSection> sections;
  std::vector<float> densities;
  for (const Bars cut : cuts) {
    sections.push_back({bars[cut.first].start, bars[cut.end - 1].end, numbers[sections.size()]});
    densities.push_back(mean_over(bars, cut, density_of));
  }
  rate_fullness(sections, densities);
  name_kinds(sections, cuts, bars);
  name_ending(sections);
  return sections;
}

}  // namespace emberscope::form
