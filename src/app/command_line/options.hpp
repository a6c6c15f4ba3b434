#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/command_line/input_files.hpp"
#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/control/words/cues.hpp"
#include "emberscope/files/disk/problems.hpp"
#include "emberscope/model/video_options.hpp"

namespace emberscope {

/// The command line itself is wrong, rather than a file that it names.
class UsageError : public Error {
 public:
  using Error::Error;
};

/// What a live show and a render have in common.
struct ShowOptions {
  std::vector<std::string> inputs;
  std::optional<Size> size;
  std::optional<std::uint64_t> seed;
  std::string scene;
  std::vector<std::string> sets;
  std::string cues;
  std::string stats;
  std::optional<double> duration;
};

struct LiveOptions {
  std::string source;
  bool fullscreen = false;
  std::optional<int> display;
  std::string osc;
  std::string remote;
  std::string lights;
};

struct BeatsOptions {
  bool with_places = false;
  bool ahead = false;
};

struct RenderOptions {
  std::string output;
  std::string field;
  std::optional<VideoShape> shape;
  bool burns_title = false;
  VideoOptions video;
};

/// Runs `parse`, and puts any failure down to the option or to the file that `value` stands for.
template <typename Parse>
auto option_value(std::string_view option, std::string_view value, const Problems& problems,
                  Parse parse) {
  try {
    return parse();
  } catch (const Error& error) {
    for (const std::string& problem : problems) {
      if (lower_case(problem).find('/' + lower_case(value) + '.') != std::string::npos)
        throw Error("{}", problem);
    }
    if (looks_like_path(value) && !to_number(value)) throw Error("{}: {}", option, error.what());
    throw UsageError("{}: {}", option, error.what());
  }
}

/// Like "1920x1080". Throws a UsageError.
Size parse_size(std::string_view text);
/// Like "30", "12.5", "29.97" or "30000/1001". Throws a UsageError.
FrameRate parse_frame_rate(std::string_view text);

/// What --scene and --set ask for. `problems` are those of the user's library, one of which may
/// be why a name is unknown.
Commands opening_commands(const ShowOptions& options, const Library& library,
                          const Problems& problems, InputFiles& inputs);
Cues read_cues(const ShowOptions& options, const Library& library, InputFiles& inputs);

}  // namespace emberscope
