#include "app/application/thumbnails.hpp"

#include "emberscope/audio/demo.hpp"
#include "emberscope/engine/visualizer.hpp"
#include "emberscope/files/disk/disk.hpp"
#include "emberscope/files/library/samples.hpp"
#include "emberscope/files/library/scene_file.hpp"
#include "emberscope/files/pictures/image_file.hpp"

namespace emberscope {
namespace {

Picture halved(const Picture& picture) {
  Picture half{{picture.size.width / 2, picture.size.height / 2}};
  for (int y = 0; y < half.size.height; ++y) {
    for (int x = 0; x < half.size.width; ++x) {
      const Colour* top = &picture.pixels[2 * (y * picture.size.width + x)];
      const Colour* bottom = top + picture.size.width;
      half.pixels[y * half.size.width + x] = mix_colours(
          mix_colours(top[0], top[1], 0.5F), mix_colours(bottom[0], bottom[1], 0.5F), 0.5F);
    }
  }
  return half;
}

Picture thumbnail_of(const SceneRef& scene) {
  const auto library = std::make_shared<Library>(Library{{scene->look.palette.name}, {scene}});
  Visualizer visualizer{{.field = Field{{512, 288}}, .library = library}};
  const Engine& engine = visualizer.engine;
  const OpenTrack music = demo_music();
  std::array<StereoSample, kSamplesPerTick> block{};
  while (engine.ticks() < ticks_in(4.1F))
    visualizer.step(std::span{block}.first(music.read(block)), {});
  Picture picture{engine.field().size()};
  engine.paint(picture.view());
  return halved(picture);
}

/// A scene's text names its palettes and the scene behind it, which can change under those names.
std::string identity_of(const Scene& scene) {
  std::string identity = EMBERSCOPE_VERSION + scene_text({.look = scene.look}, {});
  const Look& look = scene.look;
  for (const PaletteRef& palette :
       {look.palette.name, look.palette.second.palette, look.ground.palette.palette}) {
    if (palette) identity += spelled_out({}, palette->colours)->name;
  }
  if (const auto& behind = look.back.scene.look) identity += identity_of({.look = *behind});
  return identity;
}

Picture cached_thumbnail_of(const SceneRef& scene, const CacheFolder& cache) {
  // What is in a table's or a picture's file is not in the identity.
  if (scene->look.warp.mode.table || scene->look.dye.picture) return thumbnail_of(scene);
  const std::string identity = identity_of(*scene);
  if (const auto bytes = cache.find(identity)) {
    const ArtworkRef kept = decode_artwork(scene->name, *bytes);
    return kept->at_size(kept->size());
  }
  Picture picture = thumbnail_of(scene);
  cache.keep(identity, png_bytes(picture));
  return picture;
}

}  // namespace

Thumbnails::Thumbnails(Path folder) : cache_(std::move(folder), ".thumbnail", 32 * kMebibyte) {}

std::shared_ptr<const Picture> Thumbnails::of_choice(const Setting& setting, Mode choice) {
  SceneRef& sample = samples_[{&setting, choice.index}];
  if (!sample) sample = std::make_shared<const Scene>(sample_scene(setting, choice));
  return of(sample);
}

std::shared_ptr<const Picture> Thumbnails::of(const SceneRef& scene) {
  rendering_.run_completions();
  if (const auto found = pictures_.find(scene); found != pictures_.end()) return found->second;
  // One at a time, so that what has been scrolled past is not waited for.
  if (rendering_.pending() > 0) return nullptr;
  // Those of scenes that have since been edited or deleted are of no more use.
  std::erase_if(pictures_, [](const auto& entry) { return entry.first.use_count() == 1; });
  rendering_.start([this, scene, cache = cache_] {
    return [this, scene,
            picture = std::make_shared<const Picture>(cached_thumbnail_of(scene, cache))] {
      pictures_[scene] = picture;
    };
  });
  return nullptr;
}

}  // namespace emberscope
