#pragma once

#include "emberscope/audio/demo.hpp"
#include "emberscope/engine/visualizer.hpp"
#include "emberscope/files/library/library_files.hpp"

namespace emberscope {

inline std::vector<StereoSample> whole_demo() {
  std::vector<StereoSample> samples(static_cast<std::size_t>(demo_seconds() * kSampleRate));
  samples.resize(demo_music().read(samples));
  return samples;
}

/// An engine, and a picture for it to paint.
struct Rehearsal {
  Visualizer visualizer;
  Engine& engine = visualizer.engine;
  Picture picture;

  explicit Rehearsal(Size size)
      : visualizer(
            {.field = Field{size}, .library = std::make_shared<Library>(built_in_library())}),
        picture(size) {}

  void tick(std::span<const StereoSample> samples, std::span<const Command> commands = {}) {
    visualizer.step(samples, commands);
    engine.paint(picture.view());
  }
};

}  // namespace emberscope
