#include "app/command_line/show_script.hpp"
#include "app/command_line/subcommands.hpp"
#include "app/render/progress.hpp"
#include "app/render/renderer.hpp"
#include "app/user_library.hpp"
#include "emberscope/files/pictures/image_file.hpp"
#include "emberscope/files/saved/stats_file.hpp"
#include "emberscope/platform/process.hpp"

namespace emberscope {
namespace {

Field starting_field(const ShowOptions& show, const RenderOptions& options) {
  if (show.size && options.shape)
    throw UsageError("--size and --shape both give the size; use one");
  const auto size = options.shape ? size_of(*options.shape, options.video.quality) : show.size;
  if (options.field.empty()) return Field{size.value_or(Size{1280, 720})};
  const Field image = read_field(options.field);
  return rescaled(image, size.value_or(nearest_field_size(image.size())));
}

VideoOptions with_length(VideoOptions video, std::optional<double> seconds) {
  if (video.ticks && seconds)
    throw UsageError("--ticks and --duration both give the length; use one");
  if (seconds) video.ticks = std::max<std::int64_t>(std::llround(*seconds * kTickRate), 1);
  if (video.ticks && video.loop_bars)
    throw UsageError("--loop gives the length; leave out any other");
  return video;
}

/// Empty for standard output.
Path output_path(const ShowOptions& show, const std::string& output, const InputFiles& inputs) {
  const bool is_stream = output == "-";
  const Path written = is_stream ? platform::standard_output_path() : Path{output};
  inputs.refuse_as_output("-o", written);
  inputs.refuse_as_output("--stats", show.stats);
  if (!show.stats.empty() && is_same_file(show.stats, written))
    throw UsageError("--stats {}: is also where -o writes", show.stats);
  if (is_stream && platform::is_terminal(stdout))
    throw UsageError("-o -: raw pictures would garble the terminal; send them to a pipe or a file");
  const std::string type = extension_of(output);
  if (!is_stream && type != ".png" && type != ".pgm" && !video_type_of(output))
    throw UsageError("-o {}: must end in .png, .pgm, .mp4, .webm or .gif, or be -", output);
  return is_stream ? Path{} : written;
}

}  // namespace

void run_render(const ShowOptions& show, const RenderOptions& options) {
  InputFiles inputs;
  const VideoOptions video = with_length(options.video, show.duration);
  Field field = starting_field(show, options);
  ShowScript script = script_for(show, std::move(field), inputs);
  script.is_stopped = platform::interrupted;
  inputs.add(options.field);
  RenderJob job{.script = std::move(script), .options = video};
  job.output = output_path(show, options.output, inputs);
  const bool is_demo = job.script.music.empty();
  const std::string title = Soundtrack{job.script.music}.title();
  if (options.burns_title) job.options.title = is_demo ? "emberscope" : title;

  platform::catch_interrupts();
  StatsFile stats{show.stats};
  Renderer renderer{std::move(job)};
  Progress progress;
  SkippedScenes skipped;
  while (renderer.advance()) {
    print_problems(skipped.news(renderer.engine().settings()));
    print_problems(renderer.take_problems());
    progress.show(renderer.progress());
  }
  renderer.finish();
  tell_of_stored_plan(renderer.show());
  stats.write(renderer.engine(), {static_cast<double>(renderer.engine().ticks()) / kTickRate,
                                  renderer.frames(), is_demo ? "demo" : show.inputs.front(),
                                  is_demo ? 0U : 1U, title, renderer.show().program_settings()});
}

}  // namespace emberscope
