#pragma once

#include "emberscope/engine/engine.hpp"
#include "emberscope/engine/planning/make_plan.hpp"

namespace emberscope {

/// Has one song's plan, and makes it again whenever the host asks for something else.
class Planner {
 public:
  /// `song` can be planned.
  explicit Planner(KnownSong song) : song_(std::move(song)) {}

  /// For what `engine` allows now. `seconds` is where the song is, or would start.
  const PlanRef& plan(const Engine& engine, double seconds);
  /// Takes the place of any that was kept before. Blocks that are rolled differ with each `take`.
  void keep(KeptPlan kept, std::uint64_t take = 0);

  const KnownSong& song() const { return song_; }

 private:
  /// All of the engine's that a plan depends on.
  struct Wishes {
    std::shared_ptr<const Library> library;
    Ratings ratings;
    DirectorSettings director;
    bool calm = false;
    Mode style;

    bool are_those_of(const Engine& engine) const;
  };

  KnownSong song_;
  std::uint64_t take_ = 0;
  Wishes wishes_;
  std::optional<SceneChooser>
      chooser_;  ///< As it was for the first plan, so that later ones agree.
  PlanRef plan_;
};

}  // namespace emberscope
