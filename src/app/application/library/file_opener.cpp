#include "app/application/library/file_opener.hpp"

#include "emberscope/files/library/loader.hpp"
#include "emberscope/files/library/palette_file.hpp"
#include "emberscope/files/library/set_list_file.hpp"
#include "emberscope/files/music/track_list.hpp"
#include "emberscope/files/pictures/image_file.hpp"
#include "emberscope/platform/file_dialog.hpp"
#include "emberscope/platform/standard_folders.hpp"
#include "emberscope/stages/gradient.hpp"

namespace emberscope {
namespace {

PaletteRef palette_from(const Artwork& picture) {
  return spelled_out(Path{picture.name()}.stem().string(),
                     blended(stops_from(picture.at_size({64, 64}))));
}

/// Nothing, for a scene and for what can only be music.
std::optional<Command> command_for(const Path& path, FileChoice purpose, const Loader& loader) {
  const std::string name = path.string();
  if (purpose == FileChoice::kLogo) return set("logo.image", loader.artwork(name));
  if (purpose == FileChoice::kColours)
    return set("palette.name", palette_from(*loader.artwork(name)));
  if (is_palette_file(path)) return set("palette.name", loader.palette(name));
  if (is_image_file(path)) return set("message.image", loader.image(name));
  if (extension_of(path) == ".tab") return set("warp.mode", WarpChoice{kNone, loader.table(name)});
  if (extension_of(path) != ".toml" || !is_set_list_file(path)) return std::nullopt;
  return set("director.set", loader.set(name));
}

platform::FileDialog dialog_for(FileChoice purpose) {
  using Picks = platform::FileDialog::Picks;
  const platform::StandardFolders folders = platform::standard_folders();
  switch (purpose) {
    case FileChoice::kFiles:
    case FileChoice::kMoreFiles:
      return {"Choose music", folders.music, Picks::kFiles, "Music and playlists",
              playable_extensions()};
    case FileChoice::kFolder:
    case FileChoice::kAnotherFolder:
      return {"Choose a folder of music", folders.music, Picks::kFolder};
    case FileChoice::kScene:
      return {"Choose scenes to add", folders.documents, Picks::kFiles, "Scenes", {".toml"}};
    case FileChoice::kLogo:
    case FileChoice::kColours: break;
  }
  return {purpose == FileChoice::kLogo ? "Choose a logo" : "Choose a picture for its colours",
          folders.pictures, Picks::kFile, "Pictures", image_extensions()};
}

}  // namespace

void FileOpener::open(const std::vector<Path>& paths, FileChoice purpose) {
  if (paths.empty()) return;
  loading_.start([this, paths, purpose, library = engine_.library()] {
    Commands commands;
    std::vector<Path> scenes;
    std::vector<Path> tracks;
    Problems problems;
    for (const Path& path : paths) {
      attempt(problems, [&] {
        if (const auto command = command_for(path, purpose, file_loader(library))) {
          commands.push_back(*command);
        } else if (extension_of(path) == ".toml") {
          scenes.push_back(path);
        } else {
          std::ranges::move(list_playable_tracks({&path, 1}), std::back_inserter(tracks));
        }
      });
    }
    return [this, purpose, commands, scenes, tracks, problems] {
      commands_.push(Origin::kUser, commands);
      for (const Path& scene : scenes) editor_.apply(ImportScene{scene});
      const bool more = purpose == FileChoice::kMoreFiles || purpose == FileChoice::kAnotherFolder;
      more ? player_.add(tracks) : player_.open(tracks);
      notices_.warn(problems);
    };
  });
}

void FileOpener::ask(FileChoice purpose) {
  if (asking_.pending() > 0) return notices_.tell("A file dialog is already open.");
  asking_.start([this, purpose, stop = closing_.get_token()] {
    return [this, purpose, paths = platform::ask_for_files(dialog_for(purpose), stop)] {
      open(paths, purpose);
    };
  });
}

void FileOpener::update() {
  notices_.warn(asking_.run_completions());
  notices_.warn(loading_.run_completions());
}

}  // namespace emberscope
