#include "app/live/camera.hpp"

#include <fmt/chrono.h>

#include "emberscope/files/image_file.hpp"
#include "emberscope/files/video_file.hpp"

namespace emberscope {
namespace {

constexpr int kRecordingFps = 30;

Path new_file(const Path& folder, std::string_view extension) {
  const std::string stem = fmt::format("{:%Y-%m-%d_%H-%M-%S}", fmt::localtime(std::time(nullptr)));
  make_folder(folder);
  Path path = folder / fmt::format("{}{}", stem, extension);
  for (int copy = 2; is_present(path); ++copy)
    path = folder / fmt::format("{}_{}{}", stem, copy, extension);
  return path;
}

}  // namespace

Camera::Take::Take(const Path& folder, Size size)
    : pictures(4, Picture{size}),
      thread([=, this](const std::stop_token& stop) { encode(stop, folder, size); }) {}

void Camera::Take::encode(const std::stop_token& stop, const Path& folder, Size size) {
  try {
    const Path path = new_file(folder, ".mp4");
    VideoFile video{path, {size, kRecordingFps, true}};
    for (std::vector<Shot> batch; !(batch = shots.await(stop)).empty();) {
      for (Shot& shot : batch) {
        if (shot.picture) {
          video.add_picture(*shot.picture, shot.frame);
          spare_pictures.post(std::move(*shot.picture));
        }
        video.add_sound(shot.sound);
      }
    }
    video.finish();
    outcome.post({"saved " + path.string(), Notices::Kind::kNews});
  } catch (const Error& error) {
    outcome.post({error.what(), Notices::Kind::kProblem});
  }
}

void Camera::obey(Action action, const Engine& engine) {
  if (action == Action::kScreenshot) {
    auto picture = std::make_shared<Picture>(engine.field().size());
    engine.paint(picture->view());
    house_.errands.send([picture, folder = house_.folders.pictures, &house = house_] {
      PendingFile file{new_file(folder, ".png")};
      write_png(file, *picture);
      return [path = file.name(), &house] { house.tell("saved " + path.string()); };
    });
  } else if (action == Action::kRecord && !take_) {
    take_.emplace(house_.folders.videos, engine.field().size());
  } else if (action == Action::kRecord && !take_->thread.request_stop()) {
    house_.tell("the last recording is still being saved");
  }
}

void Camera::film(const Engine& engine, std::span<const StereoSample> sound) {
  if (!take_) return;
  for (const Notices::Notice& notice : take_->outcome.take()) {
    house_.notices.post(notice.kind, notice.text);
    take_.reset();
  }
  if (!recording()) return;

  // Counting frames in samples keeps picture and sound in step, whatever the sound card's clock.
  Take& take = *take_;
  Shot shot{.frame = take.samples * kRecordingFps / kSampleRate,
            .sound = {sound.begin(), sound.end()}};
  take.samples += std::ssize(sound);
  std::ranges::move(take.spare_pictures.take(), std::back_inserter(take.pictures));
  if (shot.frame > take.last_frame && !take.pictures.empty()) {
    take.last_frame = shot.frame;
    shot.picture = std::move(take.pictures.back());
    take.pictures.pop_back();
    engine.paint(shot.picture->view());
  }
  if (!take.shots.post(std::move(shot))) take.thread.request_stop();
}

Problems Camera::finish() {
  Problems problems;
  if (!take_) return problems;
  take_->thread.request_stop();
  take_->thread.join();
  for (const Notices::Notice& notice : take_->outcome.take()) {
    if (notice.kind == Notices::Kind::kProblem) problems.push_back(notice.text);
  }
  return problems;
}

}  // namespace emberscope
