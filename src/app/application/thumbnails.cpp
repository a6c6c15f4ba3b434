#include "app/application/thumbnails.hpp"

#include "emberscope/audio/demo.hpp"
#include "emberscope/engine/visualizer.hpp"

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
  while (engine.ticks() < ticks_in(2.2F))
    visualizer.step(std::span{block}.first(music.read(block)), {});
  Picture picture{engine.field().size()};
  engine.paint(picture.view());
  return halved(picture);
}

}  // namespace

std::shared_ptr<const Picture> Thumbnails::of(const SceneRef& scene) {
  rendering_.run_completions();
  if (const auto found = pictures_.find(scene); found != pictures_.end()) return found->second;
  // One at a time, so that what has been scrolled past is not waited for.
  if (rendering_.pending() > 0) return nullptr;
  // Those of scenes that have since been edited or deleted are of no more use.
  std::erase_if(pictures_, [](const auto& entry) { return entry.first.use_count() == 1; });
  rendering_.start([this, scene] {
    return [this, scene, picture = std::make_shared<const Picture>(thumbnail_of(scene))] {
      pictures_[scene] = picture;
    };
  });
  return nullptr;
}

}  // namespace emberscope
