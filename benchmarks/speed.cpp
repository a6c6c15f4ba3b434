// Each stage, and whole ticks of each scene, beside the classic loops. scripts/benchmark sums it
// up.

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "classic.hpp"
#include "emberscope/analysis/song_mapper.hpp"
#include "emberscope/stages/mirror.hpp"
#include "emberscope/stages/processor.hpp"
#include "rehearsal.hpp"

namespace emberscope {
namespace {

constexpr Size kFullHd{1920, 1080};
constexpr Size kUltraHd{3840, 2160};

/// `prepare` makes the work to time, so that only a benchmark that runs pays for its set-up.
template <typename Prepare>
void add(const std::string& name, const std::string& target, int iterations, Prepare prepare) {
  const auto run = [=](benchmark::State& state) {
    for_each_simd_target([&](std::string_view current) {
      if (current != target) return;
      auto work = prepare();
      for ([[maybe_unused]] auto iteration : state) {
        work();
        benchmark::ClobberMemory();
      }
    });
  };
  benchmark::RegisterBenchmark(fmt::format("{}/{}", target, name).c_str(), run)
      ->Iterations(iterations)
      ->UseRealTime()
      ->Unit(benchmark::kMillisecond);
}

void play(Rehearsal& show, std::span<const Command> commands = {}) {
  static const std::vector<StereoSample> music = whole_demo();
  show.tick(std::span{music}.subspan(show.engine.ticks() * kSamplesPerTick, kSamplesPerTick),
            commands);
}

std::shared_ptr<Rehearsal> warmed(const SceneRef& scene, Size size, Commands commands = {}) {
  auto show = std::make_shared<Rehearsal>(size);
  commands.insert(commands.end(), {ShowScene{scene}, set(kSetting.director.on, false)});
  play(*show, commands);
  while (show->engine.ticks() < kTickRate) play(*show);
  return show;
}

template <typename Stage>
void add_stage(const std::string& name, const std::string& target, Stage stage) {
  add("stage/" + name, target, 100, [=] {
    return [=, show = warmed(built_in_library().scene("pyre"), kFullHd),
            to = Field{kFullHd}]() mutable { stage(show->engine.field(), to, show->picture); };
  });
}

void add_stages(const std::string& target) {
  static MovingMesh moving{kFullHd};
  static const Motion motion{built_in_library().scene("whirlpool")->look.warp.mode.built_in};
  static const Mesh& mesh = *moving.advance(motion, 0);
  static const Colours colours = random_colours(1);
  add_stage("flame", target,
            [](const Field& from, Field& to, Picture&) { burn(from, to, flames()[1].rule); });
  add_stage("mesh", target, [](const Field&, Field&, Picture&) { moving.advance(motion, 0); });
  add_stage("warp", target, [](const Field& from, Field& to, Picture&) { warp(from, to, mesh); });
  add_stage("warp-scalar", target,
            [](const Field& from, Field& to, Picture&) { warp_scalar(from, to, mesh); });
  add_stage("palette", target, [](const Field& from, Field&, Picture& picture) {
    compose({{from, colours}}, picture.view());
  });
  for (const Mirror& mirror : mirrors()) {
    if (mirror.entry.name != "quad" && mirror.entry.name != "kaleido-8") continue;
    add_stage(std::string{mirror.entry.name}, target,
              [&](const Field& from, Field& to, Picture&) { mirror.reflect(from, to, 0); });
  }
  for (const auto& [name, loop] : {std::pair{"flame", &Classic::flame},
                                   {"warp", &Classic::warp},
                                   {"palette", &Classic::palette}}) {
    add(fmt::format("classic/{}", name), target, 100, [loop = loop] {
      return [loop, classic = Classic{kFullHd}]() mutable { (classic.*loop)(); };
    });
  }
}

/// All that a tick hears, and the map of a minute of music.
void add_listening(const std::string& target) {
  add("stage/listening", target, 2000, [] {
    return [music = whole_demo(), analyzer = std::make_shared<Analyzer>(),
            tick = std::size_t{0}]() mutable {
      analyzer->feed(std::span{music}.subspan(tick++ * kSamplesPerTick, kSamplesPerTick));
    };
  });
  add("stage/song-map", target, 1, [] {
    return [music = whole_demo()] {
      SongMapper mapper;
      mapper.feed(std::span{music}.first(std::size_t{60} * kSampleRate));
      benchmark::DoNotOptimize(mapper.finish());
    };
  });
}

/// What formulas add to a warp: a usual pair, and the slowest of the longest that was found.
void add_formulas(const std::string& target) {
  std::string longest = "x";
  while (longest.size() + 2 <= Formula::kLongest) longest += "^r";
  for (const auto& [name, text] : {std::pair<std::string, std::string>{
                                       "formula-usual", "0.55*x - 0.5*y * sin(5*r - t) * bass"},
                                   {"formula-longest", longest}}) {
    add("stage/" + name, target, 100, [formula = Formula{FormulaKind::kWarp, "0"}.with_text(text)] {
      return [formula, runner = FormulaRunner{}, grid = FlowGrid{kFullHd},
              audio = AudioFrame{}]() mutable {
        runner.run({formula, formula}, {audio, 0, 1}, 1, grid.flows(), [&](std::size_t node) {
          const Vec2 place = grid.place_of(node);
          return FormulaPoint{place.x, place.y, length(place), std::atan2(place.y, place.x)};
        });
      };
    });
  }
}

/// How fast bytes are read and written back: in the cache, and in memory.
void add_bandwidth(const std::string& target) {
  for (const std::size_t mebibytes : {8, 256}) {
    add(fmt::format("stage/rewrite-{}-MiB", mebibytes), target, 20, [mebibytes] {
      return [words = std::vector<std::uint64_t>(mebibytes << 17U)]() mutable {
        for (std::uint64_t& word : words) ++word;
        benchmark::DoNotOptimize(words.data());
      };
    });
  }
}

void add_ticks(const std::string& target) {
  // Every scene in every way would take half an hour.
  std::vector<SceneRef> scenes;
  for (std::size_t i = 0; i < built_in_library().scenes.size(); i += 4)
    scenes.push_back(built_in_library().scenes[i]);
  for (const SceneRef& scene : built_in_library().scenes) {
    add(fmt::format("1080p/{}", scene->name), target, 100,
        [scene] { return [show = warmed(scene, kFullHd)] { play(*show); }; });
  }
  for (const SceneRef& scene : scenes) {
    add(fmt::format("2160p/{}", scene->name), target, 50,
        [scene] { return [show = warmed(scene, kUltraHd)] { play(*show); }; });
    add(fmt::format("plain/{}", scene->name), target, 100, [scene] {
      return [show = warmed(scene, kFullHd, {set(kSetting.finish_on, false)})] { play(*show); };
    });
  }
  // From the first tick of a change to the same scene under another name, which takes two seconds.
  for (const SceneRef& scene : scenes) {
    add(fmt::format("transition/{}", scene->name), target, 100, [scene] {
      auto twin = std::make_shared<Scene>(*scene);
      twin->name = "twin";
      const Command burn =
          set(kSetting.change_style, Mode{static_cast<std::size_t>(TransitionStyle::kBurn)});
      return [show = warmed(scene, kFullHd, {burn}), change = Commands{ShowScene{twin}}]() mutable {
        play(*show, std::exchange(change, {}));
      };
    });
  }
}

}  // namespace
}  // namespace emberscope

int main(int count, char** arguments) {
  benchmark::Initialize(&count, arguments);
  emberscope::for_each_simd_target([](std::string_view target) {
    emberscope::add_stages(std::string{target});
    emberscope::add_listening(std::string{target});
    emberscope::add_formulas(std::string{target});
    emberscope::add_bandwidth(std::string{target});
    emberscope::add_ticks(std::string{target});
  });
  benchmark::RunSpecifiedBenchmarks();
}
