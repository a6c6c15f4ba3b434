#include "app/application/thumbnails.hpp"

#include "app/scene_trial.hpp"
#include "emberscope/files/disk/disk.hpp"
#include "emberscope/files/library/samples.hpp"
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
  SceneTrial trial{scene, {512, 288}};
  trial.run(ticks_in(4.1F));
  return halved(trial.picture());
}

Picture cached_thumbnail_of(const SceneRef& scene, const CacheFolder& cache) {
  const std::optional<std::string> identity = trial_identity(scene->look);
  if (const auto bytes = identity ? cache.find(*identity) : std::nullopt) {
    const ArtworkRef kept = decode_artwork(scene->name, *bytes);
    return kept->at_size(kept->size());
  }
  Picture picture = thumbnail_of(scene);
  if (identity) cache.keep(*identity, png_bytes(picture));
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
