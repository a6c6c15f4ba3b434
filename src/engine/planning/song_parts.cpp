#include "engine/planning/song_parts.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "emberscope/base/math.hpp"

namespace emberscope {
namespace {

/// The same music can be a chorus, and also the quiet passage that leads to it.
bool look_alike(const SongSection& a, const SongSection& b) {
  const auto builds = [](const SongSection& section) {
    return section.kind == SectionKind::kBuildUp;
  };
  return a.music == b.music && builds(a) == builds(b) && std::abs(a.fullness - b.fullness) < 0.45F;
}

struct Cut {
  double seconds = 0;
  float weight = 0;
};

/// A chorus, most likely.
bool is_full_and_repeated(const SongMap& song, const SongSection& section) {
  return section.fullness > 0.7F &&
         std::ranges::count(song.sections, section.music, &SongSection::music) > 1;
}

std::vector<Cut> cuts_at_sections(const SongMap& song) {
  std::vector<Cut> cuts{{0, HUGE_VALF}};
  for (std::size_t own = 1; own < song.sections.size(); ++own) {
    const SongSection& before = song.sections[own - 1];
    const SongSection& section = song.sections[own];
    if (look_alike(before, section) && section.kind != SectionKind::kDrop) continue;
    // Where the music falls away, the levelling can do without a new scene.
    const float lift = section.fullness - before.fullness;
    cuts.push_back({section.start,
                    std::max(lift, -0.5F * lift) + 0.2F * section.fullness + arrival_at(song, own) +
                        (is_full_and_repeated(song, section) ? 0.3F * section.fullness : 0)});
  }
  cuts.push_back({song.sections.back().end, HUGE_VALF});
  return cuts;
}

/// The weightiest cuts that are far enough apart. The first and the last stay. One that comes a
/// little too soon waits for a later bar, so that a short section keeps a scene of its own.
std::vector<double> thinned(const SongMap& song, std::vector<Cut> cuts, double least_stay) {
  std::ranges::stable_sort(cuts, std::greater{}, &Cut::weight);
  std::set<double> kept{cuts[0].seconds, cuts[1].seconds};
  for (const Cut& cut : std::span{cuts}.subspan(2)) {
    const auto after = kept.upper_bound(cut.seconds);
    // The opening may be short, since its transition takes none of its time.
    const double before = *std::prev(after);
    const double earliest = before + (before == 0 ? 0.7 : 1) * least_stay;
    const auto line =
        std::ranges::lower_bound(song.bars, std::max(cut.seconds, earliest), {}, &SongBar::start);
    if (line != song.bars.end() && line->start - cut.seconds < least_stay / 2 &&
        *after - line->start >= least_stay)
      kept.insert(line->start);
  }
  return {kept.begin(), kept.end()};
}

/// On phrases, or on bars if the stays are too short for that.
void add_cuts_within(const SongMap& song, double start, double end, double stay,
                     std::vector<double>& cuts) {
  constexpr double kShortPhraseSeconds = 6;
  const std::size_t step = stay < kShortPhraseSeconds ? 1 : 4;
  for (std::size_t bar = song.bar_at(start); bar <= song.bar_at(end); ++bar) {
    const double line = song.bars[bar].start;
    const std::size_t first = song.bar_at(song.sections[song.section_at(line)].start);
    if ((bar - first) % step == 0 && line - cuts.back() >= stay && end - line >= stay)
      cuts.push_back(line);
  }
}

std::size_t main_section(const SongMap& song, double start, double end) {
  const auto share = [&](std::size_t section) {
    return std::min(song.sections[section].end, end) -
           std::max(song.sections[section].start, start);
  };
  std::size_t most = song.section_at(start);
  for (std::size_t other = most; other <= song.section_at(end); ++other) {
    const bool goes_on = look_alike(song.sections[most], song.sections[other]);
    if (share(other) > share(most) + 0.5 && !goes_on) most = other;
  }
  return most;
}

float mean_fullness(const SongMap& song, double start, double end) {
  const std::size_t first = song.bar_at(start);
  const std::size_t count = std::max<std::size_t>(song.bar_at(end) - first, 1);
  float sum = 0;
  for (const SongBar& bar : std::span{song.bars}.subspan(first, count)) sum += bar.fullness;
  return sum / real(count);
}

}  // namespace

std::vector<double> cut_song(const SongMap& song, double least_stay, double usual_stay) {
  const std::vector<double> edges = thinned(song, cuts_at_sections(song), least_stay);
  std::vector<double> cuts;
  for (std::size_t edge = 0; edge + 1 < edges.size(); ++edge) {
    cuts.push_back(edges[edge]);
    if (edges[edge + 1] - edges[edge] >= 1.7 * usual_stay)
      add_cuts_within(song, edges[edge], edges[edge + 1], std::max(0.7 * usual_stay, least_stay),
                      cuts);
  }
  return cuts;
}

std::vector<SongPart> parts_between(const SongMap& song, std::span<const double> cuts) {
  std::vector<SongPart> parts;
  // By the first section that looks alike, and by how many parts of the same came just before.
  std::map<std::pair<std::ptrdiff_t, int>, int> looks;
  std::pair<std::ptrdiff_t, int> last{-1, 0};
  for (std::size_t own = 0; own < cuts.size(); ++own) {
    const double start = cuts[own];
    const double end = own + 1 < cuts.size() ? cuts[own + 1] : song.sections.back().end;
    const std::size_t section = main_section(song, start, end);
    const std::ptrdiff_t first =
        std::ranges::find_if(
            song.sections,
            [&](const SongSection& other) { return look_alike(other, song.sections[section]); }) -
        song.sections.begin();
    last = {first, first == last.first ? last.second + 1 : 0};
    // A long section goes away from its scene and comes back to it, by turns.
    const std::pair key{first, last.second % 2 == 0 ? 0 : last.second};
    const std::size_t opened = song.section_at(start);
    parts.push_back({.start = start,
                     .section = section,
                     .fullness = mean_fullness(song, start, end),
                     .arrival = song.sections[opened].start == start ? arrival_at(song, opened) : 0,
                     .look = looks.emplace(key, looks.size()).first->second});
  }
  return parts;
}

}  // namespace emberscope
