#pragma once

#include "app/application/background_tasks.hpp"
#include "app/application/change.hpp"
#include "app/application/notices/notices.hpp"
#include "emberscope/control/lights/light_search.hpp"
#include "emberscope/control/room_status.hpp"

namespace emberscope {

struct LightsSetup {
  Path file;
  RoomLights lights;  ///< As it was read.
  Problems problems;  ///< Why it could not be.
  std::function<RoomLights()> find = [] { return find_lights(platform::list_networks(), {}); };
};

/// The host's lights, kept in step with their file, and those that a search has found.
class LightList {
 public:
  LightList(LightsSetup setup, Notices& notices);

  const RoomLights& lights() const { return lights_; }
  /// Throws an Error to refuse.
  Changes replace(RoomLights lights);

  void search();
  LightsStatus::Search search_state() const { return search_; }
  const RoomLights& found() const { return found_; }

  /// About once a second: saves a change, or else follows any edit of the file.
  void update();
  Problems finish();

 private:
  void start_file_task();

  Notices& notices_;
  Path file_;
  RoomLights lights_;
  RoomLights saved_;
  Problems file_problems_;  ///< Of the last task, so that each is told once.
  std::function<RoomLights()> find_;
  LightsStatus::Search search_ = LightsStatus::Search::kNotYet;
  RoomLights found_;
  BackgroundTasks file_tasks_;
  BackgroundTasks searching_;
};

}  // namespace emberscope
