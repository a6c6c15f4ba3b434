// Each stage, and whole ticks of each scene, beside the classic loops. scripts/benchmark sums it
// up.

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <chrono>
#include <functional>

#include "classic.hpp"
#include "emberscope/analysis/song_mapper.hpp"
#include "emberscope/stages/mirror.hpp"
#include "emberscope/stages/processor.hpp"
#include "rehearsal.hpp"

namespace emberscope {
namespace {

constexpr Size kFullHd{1920, 1080};
constexpr Size kUltraHd{3840, 2160};

using Work = std::function<void()>;
/// Makes the work to time, so that only a benchmark that runs pays for its set-up.
using Prepare = std::function<Work()>;

double milliseconds_for(const Work& work, int iterations) {
  const auto start = std::chrono::steady_clock::now();
  for (int i = 0; i < iterations; ++i) work();
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
  return time.count() / iterations;
}

/// A `baseline` is timed just before the work, as a shared host's speed changes within a minute.
void add(const std::string& name, const std::string& target, int iterations, const Prepare& prepare,
         const Prepare& baseline = {}) {
  const auto run = [=](benchmark::State& state) {
    for_each_simd_target([&](std::string_view current) {
      if (current != target) return;
      if (baseline) state.counters["baseline"] = milliseconds_for(baseline(), iterations);
      const Work work = prepare();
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

Work classic_ticks() {
  return [classic = Classic{kFullHd}]() mutable {
    classic.flame();
    classic.warp();
    classic.palette();
  };
}

Prepare steady_ticks(const SceneRef& scene, Size size, const Commands& commands = {}) {
  return [=] { return [show = warmed(scene, size, commands)] { play(*show); }; };
}

/// From the first tick of a change to the same scene under another name, which takes two seconds.
Prepare transition_ticks(const SceneRef& scene) {
  return [scene] {
    auto twin = std::make_shared<Scene>(*scene);
    twin->name = "twin";
    const Command burn =
        set(kSetting.change_style, Mode{static_cast<std::size_t>(TransitionStyle::kBurn)});
    return [show = warmed(scene, kFullHd, {burn}), change = Commands{ShowScene{twin}}]() mutable {
      play(*show, std::exchange(change, {}));
    };
  };
}

void add_ticks(const std::string& target) {
  const auto& scenes = built_in_library().scenes;
  for (std::size_t i = 0; i < scenes.size(); ++i) {
    const SceneRef& scene = scenes[i];
    const Prepare own_ticks = steady_ticks(scene, kFullHd);
    add("1080p/" + scene->name, target, 100, own_ticks, classic_ticks);
    add("plain/" + scene->name, target, 100,
        steady_ticks(scene, kFullHd, {set(kSetting.finish_on, false)}), classic_ticks);
    if (i % 4 != 0) continue;  // Every scene in every way would take half an hour.
    add("2160p/" + scene->name, target, 50, steady_ticks(scene, kUltraHd), classic_ticks);
    add("transition/" + scene->name, target, 100, transition_ticks(scene), own_ticks);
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
