#include "app/scene_trial.hpp"

#include "emberscope/files/library/scene_file.hpp"

namespace emberscope {

SceneTrial::SceneTrial(const SceneRef& scene, Size size, StopTest is_stopped)
    : music_({}, std::move(is_stopped)),
      visualizer_(
          {.field = Field{size},
           .library = std::make_shared<Library>(Library{{scene->look.palette.name}, {scene}})}) {
  visualizer_.apply(set(kSetting.director.on, false));
}

void SceneTrial::run(int ticks) {
  for (int tick = 0; tick < ticks; ++tick) visualizer_.step(music_.next_tick());
}

Picture SceneTrial::picture() const {
  Picture picture{visualizer_.engine.field().size()};
  visualizer_.engine.paint(picture.view());
  return picture;
}

std::optional<std::string> trial_identity(const Look& look) {
  if (look.warp.mode.table || look.dye.picture) return std::nullopt;
  // A scene's text names its palettes and the scene behind it, which can change under those names.
  std::string identity = EMBERSCOPE_VERSION + scene_text({.look = look}, {});
  for (const PaletteRef& palette :
       {look.palette.name, look.palette.second.palette, look.ground.palette.palette}) {
    if (palette) identity += spelled_out({}, palette->colours)->name;
  }
  if (!look.back.scene.look) return identity;
  const std::optional<std::string> behind = trial_identity(*look.back.scene.look);
  return behind ? std::optional{identity + *behind} : std::nullopt;
}

}  // namespace emberscope
