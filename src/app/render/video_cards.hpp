#pragma once

#include "app/render/kept_ticks.hpp"
#include "emberscope/engine/command.hpp"

namespace emberscope {

/// Times a video's title card, its end card and the cover between them.
class VideoCards {
 public:
  /// `options` ask for one at least. Throws an Error if they ask for a cover and there is none.
  VideoCards(const Path& music, const VideoOptions& options, Size screen);

  /// So many ticks into a video. Those that lead up to it are below 0.
  ShowCard at(std::int64_t tick, std::int64_t length) const;

 private:
  ArtworkRef card_;
  ArtworkRef cover_;
  bool opens_;
  bool ends_;
};

}  // namespace emberscope
