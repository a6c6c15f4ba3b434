#pragma once

#include "emberscope/base/text.hpp"
#include "emberscope/engine/visualizer.hpp"
#include "emberscope/files/library/library_files.hpp"
#include "emberscope/model/scene/signals.hpp"
#include "emberscope/model/settings/values.hpp"
#include "emberscope/stages/light_grid.hpp"
#include "support/clips.hpp"

namespace emberscope {

/// By its key, as a user would.
inline Set set(std::string_view key, Value value) { return {&find_setting(key), std::move(value)}; }

inline Command setting_to(std::string_view key, std::string_view text) {
  return set(key, parse_value(find_setting(key), text, {built_in_library()}));
}

inline Command scene_named(std::string_view name) {
  return ShowScene{Lookup{built_in_library()}.scene(name)};
}

inline Mode signal_named(std::string_view name) {
  return {index_by_name("signal", name, signals(),
                        [](const Signal& signal) { return signal.entry.name; })};
}

/// Nothing moves and nothing is drawn, so the field stays as it starts. Then each KEY=VALUE is set.
inline Commands still_with(std::initializer_list<std::string_view> settings) {
  Commands commands{scene_named("textbook"),           set("director.on", false),
                    set("palette.fade", 0.0F),         set("flash.limit", false),
                    setting_to("flame.mode", "none"),  setting_to("wave.mode", "none"),
                    setting_to("palette.name", "grey")};
  for (const std::string_view setting : settings) {
    const std::size_t equals = setting.find('=');
    commands.push_back(setting_to(setting.substr(0, equals), setting.substr(equals + 1)));
  }
  return commands;
}

struct ShowPlan {
  std::string_view scene;  ///< Held, unless it is empty.
  Size size{160, 90};
  std::uint64_t seed = 1;
  std::optional<Field> start;  ///< In place of a cold field of that size.
};

/// An engine with the built-in library, and music that goes round and round.
class TestShow {
 public:
  explicit TestShow(const ShowPlan& plan = {})
      : visualizer({.field = plan.start.value_or(Field{plan.size}),
                    .seed = plan.seed,
                    .library = std::make_shared<Library>(built_in_library())}) {
    if (!plan.scene.empty()) pending = {scene_named(plan.scene), set("director.on", false)};
  }

  static const Clip& groove() {
    static const Clip clip = drum_loop({.bpm = 120, .seconds = 8});
    return clip;
  }

  /// One tick, with these commands after any that are pending.
  void step(const Commands& commands = {}) {
    pending.insert(pending.end(), commands.begin(), commands.end());
    const std::size_t start = engine.ticks() % (music->size() / kSamplesPerTick) * kSamplesPerTick;
    visualizer.step(std::span{*music}.subspan(start, kSamplesPerTick), pending);
    pending.clear();
  }

  void run(float seconds) {
    for (int tick = 0; tick < ticks_in(seconds); ++tick) step();
  }

  Picture picture() const {
    Picture picture{engine.field().size()};
    engine.paint(picture.view());
    return picture;
  }

  /// The mean over the picture, 0 to 1.
  float brightness() {
    if (canvas_.size != engine.field().size()) canvas_ = Picture{engine.field().size()};
    engine.paint(canvas_.view());
    return emberscope::brightness(canvas_);
  }

  const Look& look() const { return engine.settings().look; }

  Visualizer visualizer;
  Engine& engine = visualizer.engine;
  const Clip* music = &groove();
  Commands pending;

 private:
  Picture canvas_{Size{}};  ///< Kept, since making one takes longer than a tick.
};

/// The first picture of a still field.
inline Picture picture_of(const Field& field, std::initializer_list<std::string_view> settings) {
  TestShow show{{.start = field}};
  show.step(still_with(settings));
  return show.picture();
}

}  // namespace emberscope
