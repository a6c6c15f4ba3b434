#pragma once

#include <optional>

#include "emberscope/analysis/audio_frame.hpp"
#include "emberscope/model/settings/show_settings.hpp"

namespace emberscope {

/// Decides when each photo comes and goes. They are handed to it one ahead.
class Slideshow {
 public:
  /// Whether it has room for the next from that folder.
  bool wants_photo(const Folder& folder) const { return !next_ || next_folder_ != folder; }
  void offer(ArtworkRef photo, const Folder& folder) {
    next_ = std::move(photo);
    next_folder_ = folder;
  }

  /// Once a tick. Gives a photo that comes now, or null for one that goes.
  std::optional<ArtworkRef> advance(const PhotoSettings& settings, const AudioFrame& audio);

 private:
  enum class State { kBeforeFirst, kShowing, kBetween };

  Folder folder_;
  ArtworkRef next_;
  Folder next_folder_;
  State state_ = State::kBeforeFirst;
  std::int64_t ticks_ = 0;  ///< In this state.
};

}  // namespace emberscope
