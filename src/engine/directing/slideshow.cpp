#include "emberscope/engine/directing/slideshow.hpp"

#include <utility>

#include "emberscope/base/tick.hpp"

namespace emberscope {

std::optional<ArtworkRef> Slideshow::advance(const PhotoSettings& settings,
                                             const AudioFrame& audio) {
  constexpr float kSecondsToBurn = 1.5F;
  constexpr int kLongestWaitForMusic = ticks_in(12);
  const auto enter = [this](State state) {
    ticks_ = 0;
    return std::exchange(state_, state);
  };
  ++ticks_;
  if (folder_ != settings.folder) {
    folder_ = settings.folder;
    if (enter(State::kBeforeFirst) == State::kShowing) return ArtworkRef{};
  }
  if (state_ == State::kShowing) {
    if (ticks_ < ticks_in(settings.seconds)) return std::nullopt;
    enter(State::kBetween);
    return ArtworkRef{};
  }
  const std::int64_t overdue = ticks_ - ticks_in(kSecondsToBurn + settings.pause);
  const bool has_beat = audio.rhythm.locked && !audio.silent;
  const bool is_due = overdue >= 0 && (audio.phrase || !has_beat || overdue > kLongestWaitForMusic);
  if (wants_photo(folder_) || (state_ == State::kBetween && !is_due)) return std::nullopt;
  enter(State::kShowing);
  return std::exchange(next_, nullptr);
}

}  // namespace emberscope
