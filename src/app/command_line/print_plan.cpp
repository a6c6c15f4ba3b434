// The show is run without being drawn, and what the director does is written down. So the cues are
// exactly what a render would do.

#include <fmt/format.h>

#include "app/command_line/show_script.hpp"
#include "app/command_line/subcommands.hpp"
#include "app/song_maps.hpp"

namespace emberscope {
namespace {

void print_section(const SongSection& section) {
  const bool is_plain = section.kind == SectionKind::kPlain;
  fmt::print("\n# {}  Section {}, {:.0f}% full{}{}\n", clock_time(section.start),
             letters_of(section), 100 * section.fullness, is_plain ? "" : ": ",
             is_plain ? "" : kSectionKindNames[static_cast<std::size_t>(section.kind)]);
}

void print_cue(std::int64_t tick, const DirectedScene& shown) {
  const Scene& scene = *shown.scene;
  fmt::print("{:<8.3f} scene {} with size={} hue={} style={}\n",
             static_cast<double>(tick) / kTickRate,
             scene.file.empty() ? scene.name : scene.file.string(), shown.size, shown.hue + 0.0F,
             transition_entries()[static_cast<std::size_t>(shown.style)].name);
}

}  // namespace

void run_plan(const ShowOptions& options) {
  InputFiles inputs;
  ShowScript script = script_for(options, Field{kSmallestField}, inputs);
  const SongMapRef song =
      required_song_map(script.music, script.folders.song_maps(), script.is_stopped);
  ScriptedShow show{std::move(script)};
  const DirectorSettings& director = show.engine().settings().director;
  if (!director.on || !director.ahead)
    throw UsageError("--set: there is no plan while director.on or director.ahead is false");

  fmt::print(
      "# Give this to render --cues, with the same --seed and --set.\n"
      "# A scene's time is when its transition starts, so that it ends on the bar line.\n"
      "0 set director.on false\n");
  auto section = song->sections.begin();
  for (std::int64_t tick = 0; tick < tick_at(song->seconds()) && !song->sections.empty(); ++tick) {
    show.skip({});
    const Plan& plan = *show.engine().plan_place()->plan;
    const std::int64_t reached = std::max(tick, tick_at(plan.blocks[plan.block_at(tick)].start));
    while (section != song->sections.end() && tick_at(section->start) <= reached)
      print_section(*section++);
    if (const auto& shown = show.engine().log().directed) print_cue(tick, *shown);
  }
  tell_of_stored_plan(show);
}

}  // namespace emberscope
