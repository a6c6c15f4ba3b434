#include "emberscope/engine/planning/make_plan.hpp"

#include <map>

#include "engine/directing/scene_filter.hpp"
#include "engine/directing/timing.hpp"
#include "engine/planning/song_parts.hpp"

namespace emberscope {
namespace {

constexpr float kClearArrival = 0.7F;

/// A look that comes back in full music grows each time, and so is largest the last time.
float planned_size(std::span<const SongPart> parts, std::size_t own) {
  const auto visits = [&](std::span<const SongPart> some) {
    return real(std::ranges::count(some, parts[own].look, &SongPart::look));
  };
  if (parts[own].fullness < 0.5F) return 1;
  if (visits(parts) == 1) return parts[own].arrival == 1 ? 1.1F : 1;
  return nearest(mix(90.0F, 120.0F, visits(parts.first(own)) / (visits(parts) - 1))) / 100;
}

TransitionStyle planned_style(std::span<const SongPart> parts, std::size_t own, Random& random) {
  using enum TransitionStyle;
  if (own == 0) return kBurn;
  if (parts[own].arrival >= kClearArrival) return kCut;
  const float lift = parts[own].fullness - parts[own - 1].fullness;
  return random.pick(lift > 0.1F                   ? std::array{kRing, kWind}
                     : lift < -0.2F                ? std::array{kMelt, kBurn}
                     : parts[own].fullness < 0.35F ? std::array{kFade, kMelt}
                                                   : std::array{kBurn, kWind});
}

/// So that the transition ends on the block's bar line.
std::int64_t first_tick_of(const PlanBlock& block, const SongMap& song,
                           const ShowSettings& settings) {
  const Rhythm rhythm = song.rhythm_at(block.start - 0.05);
  const TransitionStyle style = style_within(settings, block.shown.style);
  return std::max<std::int64_t>(tick_at(block.start) - ticks_of(style, rhythm), 0);
}

/// Cuts the song into parts, and finds a scene for each.
class PlanMaker {
 public:
  PlanMaker(const KnownSong& song, PlanBasis basis)
      : song_(song),
        basis_(std::move(basis)),
        director_(within_calm(basis_.settings)),
        wanted_(basis_.library, basis_.ratings, director_),
        random_(basis_.seed, Stream::kPlan) {
    basis_.chooser.reseed(random_.bits());
  }

  Plan plan() {
    parts_ = parts_between(*song_.map, cuts());
    Plan plan{song_.map, {}};
    for (std::size_t own = 0; own < parts_.size(); ++own) plan.blocks.push_back(block_for(own));
    const std::size_t count = plan.blocks.size();
    const std::size_t first = in_order() ? place_of_set() : 0;
    for (std::size_t own = first; own < first + count; ++own) {
      const SceneRef& before = plan.blocks[(own + count - 1) % count].shown.scene;
      choose(own % count, plan.blocks[own % count].shown, before);
    }
    std::int64_t earliest = 0;
    for (PlanBlock& block : plan.blocks) {
      block.first_tick = std::max(first_tick_of(block, *song_.map, basis_.settings), earliest);
      earliest = block.first_tick + 1;
    }
    return plan;
  }

 private:
  bool in_order() const { return wanted_.set() && !wanted_.set()->shuffled; }

  std::size_t place_of_set() const {
    const auto begun = std::ranges::upper_bound(parts_, basis_.set_from, {}, &SongPart::start);
    return std::max<std::ptrdiff_t>(begun - parts_.begin(), 1) - (basis_.set_from_next ? 0 : 1);
  }

  /// A kept plan's are moved to the bar lines, which a later release may hear a little elsewhere.
  std::vector<double> cuts() {
    if (!song_.kept) return cut_song(*song_.map, director_.stay, usual_stay(director_));
    std::vector<double> cuts;
    for (const KeptBlock& block : *song_.kept) {
      const double start = cuts.empty() ? 0 : song_.map->nearest_bar(block.start);
      if (!cuts.empty() && start <= cuts.back()) continue;
      cuts.push_back(start);
      kept_.push_back(block);
    }
    return cuts;
  }

  bool is_allowed(const SceneRef& scene) const {
    const SetListRef& set = wanted_.set();
    const bool in_set = !set || std::ranges::count(set->scenes, scene->name, &Scene::name) > 0;
    const bool too_wild = basis_.settings.master.calm && scene->energy() > kWildestCalmScene;
    return wanted_(*scene) && in_set && !too_wild;
  }

  /// A set list can have scenes that are not the library's.
  SceneRef scene_called(const std::string& name) const {
    const SetListRef& set = director_.set;
    for (const SceneRef& scene : set ? std::span{set->scenes} : std::span<const SceneRef>{}) {
      if (scene->name == name) return scene;
    }
    return basis_.library.scene(name);
  }

  /// It has a scene only if it keeps one.
  PlanBlock block_for(std::size_t own) {
    PlanBlock block{
        .start = parts_[own].start,
        .shown = {.size = planned_size(parts_, own), .style = planned_style(parts_, own, random_)},
        .section = parts_[own].section};
    if (kept_.empty()) return block;
    const KeptBlock& kept = kept_[own];
    const SceneRef scene = scene_called(kept.scene);
    if (!scene) return block;
    if (!in_order()) basis_.chooser.note_shown(*scene);
    if (kept.rolled || !(kept.locked || is_allowed(scene))) return block;
    block.shown = {scene, kept.size, kept.hue,
                   kept.style == TransitionStyle::kAuto ? block.shown.style : kept.style};
    block.locked = kept.locked;
    return block;
  }

  /// A mix of many tracks takes new colours every few minutes.
  const TrackHues& hues_at(double seconds) {
    constexpr double kLongestSong = 600;
    constexpr double kTrackOfAMix = 240;
    const int track =
        song_.map->seconds() > kLongestSong ? static_cast<int>(seconds / kTrackOfAMix) : 0;
    const bool by_cover = track == 0 && song_.cover && director_.cover;
    if (!hues_.contains(track))
      hues_[track] = by_cover ? *song_.cover : draw_hues(basis_.library, random_);
    return hues_[track];
  }

  void choose(std::size_t own, DirectedScene& shown, const SceneRef& before) {
    const SongPart& part = parts_[own];
    if (shown.scene) return;
    DirectedScene& look = looks_[part.look];
    if (!look.scene || in_order()) {
      const float fullness = part.arrival == 1 ? std::max(part.fullness, 0.9F) : part.fullness;
      const float hue = hues_at(part.start).at(fullness);
      const SceneRef& fallback = before ? before : basis_.library.scenes.front();
      const SceneRef chosen =
          basis_.chooser.next({basis_.library, basis_.ratings, director_},
                              wish_for(fullness, hue, director_, fallback->look));
      look.scene = chosen ? chosen : only_scene(fallback);
      look.hue = turn_towards(*look.scene, hue);
    }
    shown.scene = look.scene;
    shown.hue = look.hue;
    basis_.chooser.note_shown(*shown.scene);
  }

  /// The chooser gives none if the only one that the host allows is the one that it gave last.
  SceneRef only_scene(const SceneRef& fallback) const {
    const std::vector<SceneRef> scenes =
        wanted_.set() ? wanted_.set()->scenes : basis_.library.scenes_with(basis_.ratings);
    const auto found =
        std::ranges::find_if(scenes, [&](const SceneRef& scene) { return wanted_(*scene); });
    return found != scenes.end() ? *found : fallback;
  }

  const KnownSong& song_;
  PlanBasis basis_;
  DirectorSettings director_;
  SceneFilter wanted_;
  Random random_;
  std::vector<KeptBlock> kept_;  ///< One for each part, or none.
  std::vector<SongPart> parts_;
  std::map<int, DirectedScene> looks_;
  std::map<int, TrackHues> hues_;
};

}  // namespace

Plan make_plan(const KnownSong& song, PlanBasis basis) {
  return PlanMaker{song, std::move(basis)}.plan();
}

}  // namespace emberscope
