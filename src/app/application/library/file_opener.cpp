#include "app/application/library/file_opener.hpp"

#include "emberscope/files/library/loader.hpp"
#include "emberscope/files/library/palette_file.hpp"
#include "emberscope/files/library/set_list_file.hpp"
#include "emberscope/files/lyrics/lyrics_file.hpp"
#include "emberscope/files/music/track_list.hpp"
#include "emberscope/files/pictures/image_file.hpp"
#include "emberscope/files/pictures/photo_folder.hpp"
#include "emberscope/platform/file_dialog.hpp"
#include "emberscope/platform/standard_folders.hpp"
#include "emberscope/stages/gradient.hpp"

namespace emberscope {
namespace {

PaletteRef palette_from(const Artwork& picture) {
  return spelled_out(Path{picture.name()}.stem().string(),
                     blended(stops_from(picture.at_size({64, 64}))));
}

/// Photos come with videos, and music with its cover.
bool is_folder_of_photos(const Path& path) {
  std::error_code unknown;
  return is_directory(path, unknown) &&
         std::ranges::all_of(tracks_in_folder(path), is_video_file) && !list_photos(path).empty();
}

/// Nothing, for what can only be music.
std::optional<Request> request_for(const Path& path, FileChoice purpose, const Loader& loader) {
  const std::string name = path.string();
  const Look& look = kSetting.look;
  if (purpose == FileChoice::kClipMusic)
    return SetClipMusic{list_playable_tracks({&path, 1}).front()};
  if (purpose == FileChoice::kLogo) return set(kSetting.logo.image, loader.artwork(name));
  if (purpose == FileChoice::kDye) return set(look.dye.picture, loader.artwork(name));
  if (purpose == FileChoice::kColours)
    return set(look.palette.name, palette_from(*loader.artwork(name)));
  if (purpose == FileChoice::kPhotos ||
      (purpose == FileChoice::kFiles && is_folder_of_photos(path)))
    return set(kSetting.photos.folder, {loader.place(name)});
  if (is_lyrics_file(path)) throw Error("{}: put it beside its track, under the same name", name);
  if (is_palette_file(path)) return set(look.palette.name, loader.palette(name));
  if (is_image_file(path)) return set(kSetting.message.image, loader.image(name));
  if (extension_of(path) == ".tab") return set(look.warp.mode, {kNone, loader.table(name)});
  if (extension_of(path) != ".toml") return std::nullopt;
  if (is_set_list_file(path)) return set(kSetting.director.set, loader.set(name));
  return ImportScene{path};
}

Requests requests_for(const OpenFiles& files, const Library& library, Problems& problems) {
  Requests requests;
  QueueMusic music{.replaces = files.purpose != FileChoice::kMoreFiles &&
                               files.purpose != FileChoice::kAnotherFolder};
  for (const Path& path : files.paths) {
    attempt(problems, [&] {
      if (const auto request = request_for(path, files.purpose, file_loader(library))) {
        requests.push_back(*request);
      } else {
        std::ranges::move(list_playable_tracks({&path, 1}), std::back_inserter(music.tracks));
      }
    });
  }
  if (!music.tracks.empty()) requests.emplace_back(std::move(music));
  return requests;
}

platform::FileDialog dialog_for(FileChoice purpose) {
  using Picks = platform::FileDialog::Picks;
  const platform::StandardFolders folders = platform::standard_folders();
  switch (purpose) {
    case FileChoice::kFiles:
    case FileChoice::kMoreFiles:
      return {"Choose music", folders.music, Picks::kFiles, "Music and playlists",
              playable_extensions()};
    case FileChoice::kClipMusic:
      return {"Choose music for the clip", folders.music, Picks::kFile, "Music",
              playable_extensions()};
    case FileChoice::kFolder:
    case FileChoice::kAnotherFolder:
      return {"Choose a folder of music", folders.music, Picks::kFolder};
    case FileChoice::kPhotos:
      return {"Choose a folder of photos", folders.pictures, Picks::kFolder};
    case FileChoice::kScene:
      return {"Choose scenes to add", folders.documents, Picks::kFiles, "Scenes", {".toml"}};
    case FileChoice::kLogo:
    case FileChoice::kDye:
    case FileChoice::kColours: break;
  }
  return {purpose == FileChoice::kLogo ? "Choose a logo" : "Choose a picture for its colours",
          folders.pictures, Picks::kFile, "Pictures", image_extensions()};
}

}  // namespace

void FileOpener::open(const OpenFiles& files, Origin origin) {
  if (files.paths.empty()) return;
  loading_.start([this, files, origin, library = engine_.scenes().shared_library()] {
    Problems problems;
    const Requests requests = requests_for(files, *library, problems);
    return [this, origin, requests, problems] {
      follow_ups_.push_back({origin, requests});
      notices_.warn(problems);
    };
  });
}

void FileOpener::ask(FileChoice purpose, Origin origin) {
  if (asking_.pending() > 0) return notices_.tell("A file dialog is already open.");
  asking_.start([this, purpose, origin, dialog = dialog_, stop = closing_.get_token()] {
    return [this, origin, files = OpenFiles{dialog(dialog_for(purpose), stop), purpose}] {
      open(files, origin);
    };
  });
}

void FileOpener::show_in_folder(const Path& file) {
  showing_.start([file, file_manager = file_manager_] {
    file_manager(absolute_path(file));
    return [] {};
  });
}

void FileOpener::update() {
  notices_.warn(showing_.run_completions());
  notices_.warn(asking_.run_completions());
  notices_.warn(loading_.run_completions());
}

}  // namespace emberscope
