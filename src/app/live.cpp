#include "app/interrupt.hpp"
#include "app/live/camera.hpp"
#include "app/live/drops.hpp"
#include "app/live/governor.hpp"
#include "app/live/keepsakes.hpp"
#include "app/live/opening.hpp"
#include "app/live/pacer.hpp"
#include "app/live/reloader.hpp"
#include "app/live/stopwatch.hpp"
#include "app/live/thumbnails.hpp"
#include "app/subcommands.hpp"
#include "app/user_library.hpp"
#include "emberscope/engine/visualizer.hpp"
#include "emberscope/files/fonts.hpp"
#include "emberscope/files/stats_file.hpp"
#include "emberscope/ui/interface.hpp"

namespace emberscope {
namespace {

/// Shares the frame's sound among its ticks. The commands go to the first.
void run_ticks(Visualizer& visualizer, int ticks, std::span<const StereoSample> sound,
               Commands commands, Stopwatch& stopwatch) {
  std::ranges::for_each(commands, typeset_words);
  for (int left = ticks; left > 0; --left) {
    const std::size_t share = sound.size() / left;
    stopwatch.start_tick();
    visualizer.step(sound.first(share), std::exchange(commands, {}));
    sound = sound.subspan(share);
  }
}

Controls open_controls(const ShowOptions& show, const LiveOptions& options, const Library& library,
                       House& house) {
  Problems problems;
  Bindings bindings = read_user_bindings(house.folders, library, problems);
  print_problems(problems);
  house.warn(problems);
  return {house, std::move(bindings), read_cues(show, library), options.osc};
}

Appearance appearance() {
  const FontFile font = find_font("Inter,sans-serif:medium");
  return {font.path, font.index, embedded_text("assets/emberscope.svg")};
}

std::vector<Action> actions_among(const Commands& commands) {
  std::vector<Action> actions;
  for (const Command& command : commands) {
    if (const auto* action = std::get_if<Action>(&command)) actions.push_back(*action);
  }
  return actions;
}

}  // namespace

void run_live(const ShowOptions& show, const LiveOptions& options) {
  catch_interrupts();
  std::optional<PendingFile> stats;
  if (!show.stats.empty()) stats.emplace(show.stats);

  House house;
  Jukebox jukebox{house};
  Stopwatch stopwatch;
  EngineSetup setup = open_show(show, options, house, jukebox);
  setup.on_stage_end = [&](TickStage stage) { stopwatch.end_stage(stage); };
  Visualizer visualizer{std::move(setup)};
  Engine& engine = visualizer.engine;
  run_ticks(visualizer, 1, {}, std::exchange(house.commands, {}), stopwatch);
  Controls controls = open_controls(show, options, engine.library(), house);
  Interface interface {
    appearance(), engine.settings().window
  };

  Keepsakes keepsakes{house, engine};
  if (options.display) keepsakes.save({set("window.display", *options.display)});
  Reloader reloader{house, engine, controls,
                    looks_like_path(show.scene) && is_present(show.scene) ? show.scene : ""};
  Thumbnails thumbnails{house.errands};
  Camera camera{house};
  Governor governor;
  Pacer pacer{Clock::now()};
  stopwatch = {};
  house.tell(opening_hint(controls.status()));

  Requests requests;
  for (bool quit = false;
       !quit && !interrupted() && stopwatch.seconds() < show.duration.value_or(HUGE_VAL);) {
    const Attention attention = attention_to(engine, interface.hidden(), camera.recording());
    if (!show.size && !camera.recording()) {
      engine.resize(
          governor.field_size(interface.size(), engine.settings().window.rows, attention));
    }
    jukebox.follow(engine.settings());
    house.errands.run_sequels();
    std::this_thread::sleep_until(pacer.due_at(ticks_a_frame(attention)));
    const int ticks = pacer.take(Clock::now());

    interface.poll(requests);
    if (requests.save_scene_as) keepsakes.save_scene(engine, *requests.save_scene_as);
    if (!requests.dropped.empty()) open_dropped(requests.dropped, engine.library(), house, jukebox);
    const Commands performed = controls.gather(std::exchange(requests, {}), engine, ticks);
    const std::vector<Action> actions = actions_among(house.commands);

    const auto sound = jukebox.sound().take(ticks);
    run_ticks(visualizer, ticks, sound, std::exchange(house.commands, {}), stopwatch);
    camera.film(engine, sound);
    for (const Command& command : performed) house.notices.report(command, engine);
    for (const Action action : actions) {
      jukebox.obey(action);
      camera.obey(action, engine);
      quit |= action == Action::kQuit;
    }

    const ShowView view{engine,
                        jukebox.sound().status(),
                        controls.status(),
                        stopwatch.timings(),
                        camera.recording(),
                        [&](const SceneRef& scene) { return thumbnails.of(scene); }};
    if (stopwatch.count_frame(ticks, interface.present(view, house.notices, requests))) {
      if (attention == Attention::kWatched)
        governor.observe(stopwatch.timings(), engine.field().size());
      keepsakes.save_changes(engine);
      reloader.look_for_changes();
    }
  }

  keepsakes.save_changes(engine);
  keepsakes.save({});
  print_problems(camera.finish());
  print_problems(house.errands.finish());
  if (stats)
    stats->commit(
        stats_json(engine, {stopwatch.seconds(), stopwatch.frames(), engine.settings().source}));
}

}  // namespace emberscope
