#include "app/command_line/options.hpp"

#include <numeric>

#include "emberscope/base/text.hpp"
#include "emberscope/model/settings/values.hpp"

namespace emberscope {

Size parse_size(std::string_view text) {
  const std::size_t cross = text.find_first_of("xX");
  const auto side = [&](std::string_view digits, int least, int most) {
    const double number = to_number(digits).value_or(0);
    if (cross == std::string_view::npos || number != std::floor(number) || number < least ||
        number > most) {
      throw UsageError("--size: takes WIDTHxHEIGHT from {}x{} to {}x{}, not '{}'",
                       kSmallestField.width, kSmallestField.height, kLargestField.width,
                       kLargestField.height, excerpt(text));
    }
    return static_cast<int>(number);
  };
  return {side(text.substr(0, cross), kSmallestField.width, kLargestField.width),
          side(text.substr(cross + 1), kSmallestField.height, kLargestField.height)};
}

FrameRate parse_frame_rate(std::string_view text) {
  const std::size_t slash = std::min(text.find('/'), text.size());
  const double over = slash == text.size() ? 1 : to_number(text.substr(slash + 1)).value_or(0);
  const double rate = over > 0 ? to_number(text.substr(0, slash)).value_or(0) / over : 0;
  if (!(rate >= 1 && rate <= kTickRate)) {
    throw UsageError("--fps: takes 1 to 60, such as 30, 29.97 or 25/2, not '{}'", excerpt(text));
  }
  // Television's rates are a thousandth under whole ones, and are written rounded.
  const int whole = static_cast<int>(std::ceil(rate));
  if (whole % 6 == 0 && std::abs(rate - whole / 1.001) < 0.005) return {1000 * whole, 1001};
  const int seconds =
      over == std::floor(over) && over <= 1e4 ? 1000 * static_cast<int>(over) : 1000;
  const int frames = static_cast<int>(std::lround(rate * seconds));
  return {frames / std::gcd(frames, seconds), seconds / std::gcd(frames, seconds)};
}

Commands opening_commands(const ShowOptions& options, const Library& library,
                          const Problems& problems, InputFiles& inputs) {
  const Loader loader = inputs.loader(library);
  const Lookup lookup{library, &loader};
  Commands commands;
  if (!options.scene.empty()) {
    commands.push_back(option_value("--scene", options.scene, problems, [&]() -> Command {
      if (same_name(options.scene, kRandomName)) return Action::kRandomScene;
      return ShowScene{lookup.scene(options.scene)};
    }));
    commands.emplace_back(set(kSetting.director.on, false));
  }
  for (const std::string_view pair : options.sets) {
    const std::size_t equals = pair.find('=');
    if (equals == std::string_view::npos)
      throw UsageError("--set: takes KEY=VALUE, not '{}'", excerpt(pair));
    const std::string_view text = trimmed(pair.substr(equals + 1));
    const Setting* setting = option_value(
        "--set", "", {}, [&] { return &find_setting(trimmed(pair.substr(0, equals))); });
    commands.emplace_back(Set{setting, option_value("--set", text, problems, [&] {
                                return parse_value(*setting, text, lookup);
                              })});
  }
  return commands;
}

Cues read_cues(const ShowOptions& options, const Library& library, InputFiles& inputs) {
  if (options.cues.empty()) return {};
  inputs.add(options.cues);
  const Loader loader = inputs.loader(library, Path{options.cues}.parent_path());
  return {read_text(options.cues, 4 * kMebibyte), options.cues, {library, &loader}};
}

}  // namespace emberscope
