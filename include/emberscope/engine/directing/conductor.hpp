#pragma once

#include <memory>
#include <span>

#include "emberscope/engine/decision.hpp"
#include "emberscope/engine/directing/announcer.hpp"
#include "emberscope/engine/directing/director.hpp"
#include "emberscope/engine/directing/master.hpp"
#include "emberscope/engine/directing/rest.hpp"
#include "emberscope/engine/directing/show_log.hpp"
#include "emberscope/engine/directing/slideshow.hpp"

namespace emberscope {

/// Decides what each tick shows, from the music and the commands. It touches no pixel.
class Conductor {
 public:
  /// A null `opening` is the library's first scene.
  Conductor(std::shared_ptr<const Library> library, const SceneRef& opening, std::uint64_t seed);

  /// The director's turn. It comes before the tick's commands, so that a hand wins.
  void begin_tick(const AudioFrame& audio, const PipelineReport& drawn);
  /// Within a tick, or between two. As ShowState's.
  std::span<const ShowChange> apply(const Command& command);
  /// Ends the tick.
  Decision decide();

  void follow_plan(std::optional<PlanPlace> place) { plan_ = std::move(place); }
  void wake() { rest_.wake(); }
  void set_library(std::shared_ptr<const Library> library) {
    show_.set_library(std::move(library));
  }

  const ShowState& show() const { return show_; }
  const Director& director() const { return director_; }
  const AudioFrame& audio() const { return audio_; }
  const std::optional<PlanPlace>& plan_place() const { return plan_; }
  const ShowLog& log() const { return log_; }
  bool wants_photo() const {
    const Folder& folder = settings().photos.folder;
    return !folder.path.empty() && slideshow_.wants_photo(folder);
  }
  bool resting() const { return rest_.resting(); }

 private:
  const ShowSettings& settings() const { return show_.settings(); }
  SceneStart start_of_scene(const std::optional<DirectedScene>& directed);
  Announcement announce();
  /// The master controls and the rest.
  void set_levels(Decision& decision);

  ShowState show_;
  Director director_;
  Announcer announcer_;
  Slideshow slideshow_;
  Master master_;
  Rest rest_;
  ShowLog log_;
  AudioFrame audio_;
  std::optional<PlanPlace> plan_;
  float ground_brightness_ = 0;  ///< Of the last tick.
  bool single_step_ = false;
};

}  // namespace emberscope
