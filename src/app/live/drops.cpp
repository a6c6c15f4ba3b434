#include "app/live/drops.hpp"

#include "emberscope/files/image_file.hpp"
#include "emberscope/files/loader.hpp"
#include "emberscope/files/palette_file.hpp"
#include "emberscope/files/track_list.hpp"

namespace emberscope {
namespace {

/// Nothing, for what can only be music.
std::optional<Command> command_for(const Path& path, const Loader& loader) {
  const std::string name = path.string();
  if (is_palette_file(path)) return set("palette.name", loader.palette(name));
  if (is_image_file(path)) return set("message.image", loader.image(name));
  if (extension_of(path) == ".tab") return set("warp.mode", WarpChoice{kNone, loader.table(name)});
  if (extension_of(path) == ".toml") return ShowScene{loader.scene(name)};
  return std::nullopt;
}

}  // namespace

void Drops::open(const std::vector<Path>& paths, const Library& library) {
  loading_.start([this, paths, library] {
    Commands commands;
    std::vector<Path> tracks;
    Problems problems;
    for (const Path& path : paths) {
      attempt(problems, [&] {
        if (const auto command = command_for(path, file_loader(library))) {
          commands.push_back(*command);
        } else {
          std::ranges::move(list_playable_tracks({&path, 1}), std::back_inserter(tracks));
        }
      });
    }
    return [this, commands, tracks, problems] {
      commands_.push(Origin::kUser, commands);
      source_.load(tracks);
      notices_.warn(problems);
    };
  });
}

}  // namespace emberscope
