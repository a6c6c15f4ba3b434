#pragma once

#include <string>

namespace emberscope {

struct AlbumPlace {
  std::string album;
  int disc = 1;
  int track = 0;  ///< From 1; 0 if it is not known.

  bool follows(const AlbumPlace& before) const {
    return !album.empty() && album == before.album && disc == before.disc && before.track > 0 &&
           track == before.track + 1;
  }
};

struct Loudness {
  float lufs = 0;
  float peak = 0;  ///< A share of full scale. The track's true one may be higher.
};

}  // namespace emberscope
