#include <cmath>
#include <cstdio>

#include "app/command_line/subcommands.hpp"
#include "app/live/desktop/media_keys.hpp"
#include "app/live/desktop/windows.hpp"
#include "app/live/inputs/cue_input.hpp"
#include "app/live/inputs/midi_input.hpp"
#include "app/live/inputs/osc_input.hpp"
#include "app/live/live_show.hpp"
#include "app/live/opening.hpp"
#include "emberscope/files/saved/stats_file.hpp"
#include "emberscope/platform/process.hpp"

namespace emberscope {
namespace {

/// A new input or output is a line here.
LiveShowSetup inputs_and_outputs(Application& application, Opening& opening) {
  const auto windows = std::make_shared<Windows>(application.settings().window);
  const auto media_keys = std::make_shared<MediaKeys>();
  return {.inputs =
              {
                  windows,
                  media_keys,
                  std::make_shared<MidiInput>(),
                  std::make_shared<OscInput>(std::move(opening.osc)),
                  application.phone(),
                  std::make_shared<CueInput>(std::move(opening.cues)),
              },
          .outputs = {
              windows,  // First, so that they close before the others finish.
              media_keys,
              application.phone(),
              application.lights(),
              application.recorder(),
          }};
}

}  // namespace

void run_live(const ShowOptions& show, const LiveOptions& options) {
  platform::catch_interrupts();
  Opening opening = read_opening(show, options, user_folders());
  StatsFile stats{show.stats};
  print_problems(opening.application.problems);

  Stopwatch stopwatch;
  opening.application.engine.on_stage_end = std::bind_front(&Stopwatch::end_stage, &stopwatch);
  Application application{std::move(opening.application)};
  if (!options.remote.empty()) {
    std::puts(blame("--remote", [&] { return application.phone()->start_and_wait(); }).c_str());
    std::fflush(stdout);
  }
  LiveShowSetup setup = inputs_and_outputs(application, opening);
  setup.follows_screen = !show.size;
  stopwatch = {};
  LiveShow live{application, stopwatch, std::move(setup)};
  const auto while_dragged = platform::work_in_system_loops([&] { live.run_frame(); });

  while (!application.is_done() && !platform::interrupted()) {
    live.run_frame();
    if (stopwatch.seconds() >= show.duration.value_or(HUGE_VAL))
      application.take(ProgramAction::kQuit, Origin::kScript);
  }

  const double seconds = stopwatch.seconds();
  print_problems(live.finish());
  stats.write(application.engine(), {seconds, stopwatch.frames(), application.settings().source,
                                     application.snapshot().music.queue->order().size(),
                                     application.last_title(), application.settings()});
}

}  // namespace emberscope
