#include "app/command_line/command_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>

#include "app/command_line/reference.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/files/disk/disk.hpp"

namespace emberscope {
namespace {

constexpr const char* kExamples = R"(Examples:
  emberscope                               show what the computer is playing
  emberscope --fullscreen ~/Music          play a folder, full screen
  emberscope --source demo                 try it with the built-in music
  emberscope --scene pyre --set palette.name=ice
  emberscope render song.mp3 -o clip.mp4   make a music video
  emberscope list scenes

In the window, F1 lists the keys and Tab opens the panels.)";

double parse_seconds(std::string_view option, std::string_view text) {
  const auto seconds = parse_time(text);
  if (!seconds)
    throw UsageError("{}: takes seconds, such as 12.5 or 3:05, not '{}'", option, excerpt(text));
  return *seconds;
}

template <typename Choice>
Choice parse_choice(std::string_view option, std::string_view text,
                    std::span<const std::string_view> names) {
  return option_value(option, {}, {}, [&] {
    return Choice(index_by_name("choice", text, names, std::identity{}));
  });
}

/// A shell leaves the ~ of "--cues=~/show.cues", and Windows has none that takes any.
std::string with_home(const std::string& path) { return typed_path(path).string(); }

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "emberscope " EMBERSCOPE_VERSION, "Print the version")
        ->configurable(false);
    app_.footer(kExamples);
    app_.require_subcommand(0, 1);
    app_.get_formatter()->column_width(28);
    add_live();
    add_render();
    add_plan();
    add_questions();
  }

  CLI::App& app() { return app_; }

 private:
  using Text = const std::string&;

  static CLI::Option* add(CLI::App& app, Text name, Text value, Text help,
                          const std::function<void(Text)>& take) {
    return app.add_option_function<std::string>(name, take, help)->option_text(value);
  }

  template <typename Number>
  static CLI::Option* add_number(CLI::App& app, Text name, Text help, std::optional<Number>& number,
                                 double least, double most) {
    return add(app, name, "N", help, [=, &number](Text text) {
      const double value = to_number(text).value_or(least - 1);
      if (value < least || value > most || value != std::floor(value)) {
        throw UsageError("{}: takes a whole number from {} to {}, not '{}'", name, least, most,
                         excerpt(text));
      }
      number = static_cast<Number>(value);
    });
  }

  void add_seed_and_sets(CLI::App& app) {
    add_number(app, "--seed", "Fixes every random choice", show_.seed, 0, 0x1p53);
    app.add_option("--set", show_.sets, "Changes a setting; see 'list settings'")
        ->option_text("KEY=VALUE...")
        ->allow_extra_args(false);
  }

  void add_shared(CLI::App& app) {
    add(app, "--size", "WxH", "The field's size, from 16x16 to 7680x4320",
        [this](Text text) { show_.size = parse_size(text); });
    add_seed_and_sets(app);
    app.add_option("--scene", show_.scene, "Holds a scene: its name, its file, or random")
        ->option_text("NAME")
        ->transform(with_home);
    app.add_option("--cues", show_.cues, "Runs a script of timed commands")
        ->option_text("FILE")
        ->transform(with_home);
    add(app, "--duration", "SECONDS", "Stops after this long",
        [this](Text text) { show_.duration = parse_seconds("--duration", text); });
    app.add_option("--stats", show_.stats, "Writes figures as JSON at exit")
        ->option_text("FILE")
        ->transform(with_home);
  }

  void add_live() {
    app_.add_option("MUSIC", show_.inputs, "Files, folders or playlists to play")
        ->option_text("...")
        ->transform(with_home);
    app_.add_option("--source", live_.source, "system, demo, or an input from 'list sources'")
        ->option_text("NAME");
    app_.add_flag("--fullscreen", live_.fullscreen, "Starts full screen");
    add_number(app_, "--display", "Which display to use, from 0", live_.display, 0, 15);
    app_.add_option("--osc", live_.osc, "Takes OSC commands; the host is 127.0.0.1 unless given")
        ->option_text("[HOST:]PORT");
    app_.add_option("--remote", live_.remote, "Serves the phone's page, and prints its address")
        ->option_text("[HOST:]PORT");
    app_.add_option("--lights", live_.lights, "The room's lights, in place of your lights.toml")
        ->option_text("FILE");
    add_shared(app_);
    app_.callback([this] {
      if (app_.get_subcommands().empty()) run_live(gathered(), live_);
    });
  }

  void add_render() {
    CLI::App& render =
        *app_.add_subcommand("render", "Render to a file, with no window or sound device");
    render.footer("");
    render.add_option("AUDIO", show_.inputs, "The music; without it, the demo music")
        ->option_text("...")
        ->transform(with_home);
    render
        .add_option("-o,--output", render_.output,
                    ".png, .pgm, .mp4, .webm, .gif, or - for raw BGRA")
        ->option_text("OUT")
        ->transform(with_home)
        ->required();
    add_number(render, "--ticks", "How many ticks, 60 to a second; by default, the audio's length",
               render_.video.ticks, 1, 6e8);
    add(render, "--start", "SECONDS", "Leaves out this much of the start",
        [this](Text text) { render_.video.start = parse_seconds("--start", text); });
    add(render, "--fps", "N", "Pictures a second, up to 60; also 29.97 and the like, or a fraction",
        [this](Text text) { render_.video.fps = parse_frame_rate(text); });
    add(render, "--shape", "SHAPE", "wide, square or upright: a size that is ready to post",
        [this](Text text) {
          render_.shape = parse_choice<VideoShape>("--shape", text, kVideoShapeNames);
        });
    add(render, "--quality", "LEVEL", "small, good or best; good unless given", [this](Text text) {
      render_.video.quality = parse_choice<Quality>("--quality", text, kQualityNames);
    });
    add(render, "--fade", "SECONDS", "Fades picture and sound in and out",
        [this](Text text) { render_.video.fade = parse_seconds("--fade", text); });
    render.add_flag("--title", render_.burns_title, "Burns the track's title in at the start");
    render.add_flag("--title-card", render_.video.title_card,
                    "Opens on the track's cover, title and artist");
    render.add_flag("--end-card", render_.video.end_card, "Ends on them");
    render.add_flag("--cover", render_.video.cover,
                    "Keeps the cover in the middle, where it swells with the kick");
    render.add_flag("--lyrics", render_.video.lyrics, "Shows the track's lyrics");
    add_number(render, "--loop", "So many whole bars, whose end joins their start",
               render_.video.loop_bars, 1, 64);
    render.add_option("--field", render_.field, "The starting field; grey level is heat")
        ->option_text("IMAGE")
        ->transform(with_home);
    add_shared(render);
    render.callback([this] { run_render(gathered(), render_); });
  }

  void add_plan() {
    CLI::App& plan =
        *app_.add_subcommand("plan", "Print the director's plan for a song, as a cue file");
    plan.footer("");
    plan.add_option("AUDIO", show_.inputs, "A music file")
        ->option_text(" ")
        ->transform(with_home)
        ->required();
    add_seed_and_sets(plan);
    plan.callback([this] { run_plan(gathered()); });
  }

  void add_questions() {
    const auto question = [&](Text name, Text help, Text argument, Text argument_help, auto run) {
      CLI::App& command = *app_.add_subcommand(name, help);
      command.footer("");
      command.add_option(argument, subject_, argument_help)->option_text(" ")->required();
      return command.callback([this, run] { run(subject_); });
    };
    question("list", "List what there is to choose from", "KIND",
             fmt::to_string(fmt::join(kListKinds, ", ")), run_list);
    CLI::App& beats =
        *question("beats", "Print beat times in seconds, as the live show hears them", "AUDIO",
                  "A music file", [this](Text audio) { run_beats(with_home(audio), beats_); });
    beats.add_flag("--bars", beats_.with_places,
                   "Follows each with its place in the bar; 1 is the downbeat");
    beats.add_flag("--ahead", beats_.ahead,
                   "With the whole file in view, as when the show plays it");
    question("signals", "Print each signal that comes from the sound as CSV, a row a tick", "AUDIO",
             "A music file", [](Text audio) { run_signals(with_home(audio)); });
    question("sections", "Print a song's sections: start, end, letter, fullness and kind", "AUDIO",
             "A music file", [](Text audio) { run_sections(with_home(audio)); });
    question("lyrics", "Print each line of lyrics: its seconds, a tab and its words", "FILE",
             "A music file, or an .lrc or .srt file",
             [](Text file) { run_lyrics(with_home(file)); });
    question("measure", "Print a scene's energy, motion, light, hue and how pure that is", "NAME",
             "A scene's name or file", [](Text name) { run_measure(with_home(name)); });
    question("palette", "Print a palette as 256 lines of r g b", "NAME", "A palette's name or file",
             run_palette);
    question("reference", "Print the reference of every option, setting and key", "FORMAT",
             "markdown or man", run_reference);
  }

  /// `--set a=1 b=2 song.mp3` leaves the second pair among the files.
  const ShowOptions& gathered() {
    std::erase_if(show_.inputs, [&](Text input) {
      const bool is_pair =
          !show_.sets.empty() && input.find('=') != std::string::npos && !is_present(input);
      if (is_pair) show_.sets.push_back(input);
      return is_pair;
    });
    return show_;
  }

  CLI::App app_{"Sets your music on fire. With no arguments, shows what the computer is playing.",
                "emberscope"};
  ShowOptions show_;
  LiveOptions live_;
  RenderOptions render_;
  std::string subject_;
  BeatsOptions beats_;
};

Usage usage_of(const CLI::App& app) {
  Usage usage{app.get_parent() != nullptr ? "emberscope " + app.get_name() : app.get_name(),
              app.get_description(),
              {}};
  for (const CLI::Option* option : app.get_options()) {
    if (option == app.get_help_ptr()) continue;
    const std::string name = option->get_name(option->get_positional(), true);
    if (option->get_positional())
      usage.synopsis += option->get_required() ? ' ' + name : " [" + name + ']';
    const std::string shown =
        option->get_positional() ? name : name + ' ' + option->get_option_text();
    usage.options.push_back({std::string{trimmed(shown)}, option->get_description()});
  }
  return usage;
}

}  // namespace

void run_command_line(std::vector<std::string> arguments) {
  for (std::string& argument : arguments) {
    // CLI11 would split a folder such as "[2019] Live, Loud [FLAC]" as a list.
    if (argument.starts_with('[') && argument.ends_with(']') && is_present(argument))
      argument.insert(0, "./");
  }
  std::ranges::reverse(arguments);
  CommandLine command_line;
  try {
    command_line.app().parse(arguments);
  } catch (const CLI::Success& answer) {
    command_line.app().exit(answer);
  } catch (const CLI::ParseError& error) {
    throw UsageError("{}; see --help", error.what());
  }
}

std::vector<Usage> usages() {
  CommandLine command_line;
  std::vector<Usage> all{usage_of(command_line.app())};
  for (const CLI::App* subcommand : command_line.app().get_subcommands({}))
    all.push_back(usage_of(*subcommand));
  return all;
}

}  // namespace emberscope
