#include "app/application/lights/light_list.hpp"

#include "emberscope/files/saved/lights_file.hpp"

namespace emberscope {

LightList::LightList(LightsSetup setup, Notices& notices)
    : notices_(notices),
      file_(std::move(setup.file)),
      lights_(setup.lights),
      saved_(std::move(setup.lights)),
      file_problems_(std::move(setup.problems)),
      find_(std::move(setup.find)) {}

Changes LightList::replace(RoomLights lights) {
  require_sendable(lights);
  RoomLights before = std::exchange(lights_, lights);
  return {{LightsChange{std::move(before), std::move(lights)}}};
}

void LightList::search() {
  if (search_ == LightsStatus::Search::kUnderWay) return;
  search_ = LightsStatus::Search::kUnderWay;
  searching_.start([this, find = find_] { return [this, found = find()] { found_ = found; }; });
}

void LightList::update() {
  notices_.warn(searching_.run_completions());
  if (search_ == LightsStatus::Search::kUnderWay && searching_.pending() == 0)
    search_ = LightsStatus::Search::kDone;
  notices_.warn(file_tasks_.run_completions());
  if (file_tasks_.pending() == 0) start_file_task();
}

/// One task at a time both writes and reads, so that a read never brings back an older list.
void LightList::start_file_task() {
  file_tasks_.start([this, file = file_, had = lights_, unsaved = lights_ != saved_] {
    Problems problems;
    std::optional<RoomLights> read;
    attempt(problems, [&] {
      if (unsaved) store_lights(file, had);
      read = unsaved ? had : read_lights(file);
    });
    return [this, had, read, problems] {
      if (std::exchange(file_problems_, problems) != problems) notices_.warn(problems);
      if (!read) return;
      saved_ = *read;
      if (lights_ == had) lights_ = *read;
    };
  });
}

Problems LightList::finish() {
  constexpr std::chrono::seconds kPatience{10};
  if (lights_ == saved_ && file_tasks_.pending() == 0) return {};
  Problems problems = file_tasks_.finish(kPatience);
  if (lights_ == saved_ || file_tasks_.pending() > 0) return problems;
  start_file_task();
  problems += file_tasks_.finish(kPatience);
  return problems += file_problems_;
}

}  // namespace emberscope
