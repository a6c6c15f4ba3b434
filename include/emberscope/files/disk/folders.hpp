#pragma once

#include <string>

#include "emberscope/files/disk/disk.hpp"

namespace emberscope {

/// Where the user's things are kept. None of them need exist.
struct Folders {
  Path config;
  Path data;
  Path state;
  Path pictures;
  Path videos;
  Path exports;
  Path cache;

  Path scenes() const { return config / "scenes"; }
  Path sets() const { return config / "sets"; }
  Path palettes() const { return config / "palettes"; }
  Path settings() const { return config / "settings.toml"; }
  Path keys() const { return config / "keys.toml"; }
  Path midi() const { return config / "midi.toml"; }
  Path lights() const { return config / "lights.toml"; }
  Path slots() const { return data / "slots"; }
  Path slot(int number) const { return slots() / (std::to_string(number) + ".toml"); }
  Path plans() const { return data / "plans"; }
  Path last_look() const { return state / "last-look.toml"; }
  Path queue() const { return state / "queue.m3u8"; }
  Path phone_key() const { return state / "phone-key.toml"; }
  Path song_maps() const { return cache / "songs"; }
  Path activities() const { return cache / "activities"; }
  Path thumbnails() const { return cache / "thumbnails"; }
};

Folders user_folders();

}  // namespace emberscope
