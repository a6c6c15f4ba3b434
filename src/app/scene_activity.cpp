#include "app/scene_activity.hpp"

#include "app/scene_trial.hpp"
#include "emberscope/engine/directing/track_hues.hpp"
#include "emberscope/files/disk/cache_folder.hpp"
#include "emberscope/files/disk/disk.hpp"
#include "emberscope/files/library/activity_text.hpp"
#include "emberscope/stages/light.hpp"

namespace emberscope {
namespace {

constexpr Size kTrialSize{256, 144};
constexpr int kCellSide = 4;  // Grain finer than this is not seen as movement.

std::vector<float> cell_lights(const Picture& picture) {
  constexpr int kColumns = kTrialSize.width / kCellSide;
  std::vector<float> cells(kTrialSize.area() / (kCellSide * kCellSide));
  for (int y = 0; y < kTrialSize.height; ++y) {
    for (int x = 0; x < kTrialSize.width; ++x)
      cells[y / kCellSide * kColumns + x / kCellSide] +=
          luma(picture.row(y)[x]) / (kCellSide * kCellSide);
  }
  return cells;
}

}  // namespace

Activity measure_activity(const SceneRef& scene, const StopTest& is_stopped) {
  constexpr int kSeconds = 13;
  constexpr int kPicturesASecond = 20;
  constexpr int kPictures = kSeconds * kPicturesASecond;
  constexpr std::size_t kColourStride = 61;
  SceneTrial trial{scene, kTrialSize, is_stopped};
  trial.run(ticks_in(3));
  std::vector<float> before = cell_lights(trial.picture());
  Activity activity;
  float strength = 1e-3F;
  for (int count = 0; count < kPictures; ++count) {
    trial.run(kTickRate / kPicturesASecond);
    const Picture picture = trial.picture();
    const std::vector<float> cells = cell_lights(picture);
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      activity.motion += std::abs(cells[cell] - before[cell]) / real(kSeconds * cells.size());
      activity.light += cells[cell] / real(kPictures * cells.size());
    }
    for (std::size_t pixel = 0; pixel < picture.pixels.size(); pixel += kColourStride) {
      const Colour colour = picture.pixels[pixel];
      activity.colour = activity.colour + on_colour_wheel(colour);
      strength += real(std::max({colour.red, colour.green, colour.blue})) / 255;
    }
    before = cells;
  }
  activity.colour = activity.colour * (1 / strength);
  return activity;
}

void require_activity(const SceneRef& scene, const Path& cache, const StopTest& is_stopped) {
  if (scene->activity.get()) return;
  const CacheFolder kept{cache, ".activity", 32 * kMebibyte};
  const std::optional<std::string> identity = trial_identity(scene->look);
  // Always by way of its text, so that a first run and a later one round alike.
  std::optional<std::string> line = identity ? kept.find(*identity) : std::nullopt;
  if (!line) {
    line = activity_line("scene", measure_activity(scene, is_stopped));
    if (identity) kept.keep(*identity, *line);
  }
  scene->activity.set(parse_activities(*line)["scene"]);
}

}  // namespace emberscope
