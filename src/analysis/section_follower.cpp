#include "analysis/section_follower.hpp"

#include <utility>

#include "analysis/numbers.hpp"

namespace emberscope {
namespace {

constexpr int kPhraseBars = 4;
constexpr int kUsualSectionPhrases = 2;

}  // namespace

void SectionFollower::update(AudioFrame& frame, const std::optional<Phrases::Bar>& ended,
                             BarLine line) {
  if (frame.new_track) *this = {};
  if (ended && ended->length > 0) hear(*ended, frame.fullness);
  if (ended) last_line_ = BarLine::kNotNow;
  last_line_ = std::max(last_line_, line);
  if (line == BarLine::kPhrase && is_due_to_end()) line = BarLine::kSectionEnd;
  const std::optional<int> next = expected_next();
  frame.section = {.music = music_,
                   .bars = bars_,
                   .line = line,
                   .next_music = next,
                   .next_fullness = next ? musics_[*next].fullness : 0.5F};
}

void SectionFollower::hear(const Phrases::Bar& bar, float fullness) {
  constexpr int kBarsRemembered = 8;
  if (const std::optional<int> other = other_music_of(bar.timbre)) {
    musics_[music_].length = bars_;
    musics_[music_].next = other;
    earlier_music_ = std::exchange(music_, *other);
    bars_ = 0;
  }
  Music& music = musics_[music_];
  if (music.bars_heard > 1) {
    const float difference = timbre_difference(bar.timbre, music.timbre);
    usual_difference_ = mix(usual_difference_, std::min(difference, 3 * usual_difference_), 0.15F);
  }
  const float step = 1 / real(std::min(++music.bars_heard, kBarsRemembered));
  approach(music.timbre, bar.timbre, step);
  music.fullness = mix(music.fullness, fullness, step);
  bars_ += bar.length;
}

std::optional<int> SectionFollower::other_music_of(const Phrases::Timbre& timbre) const {
  constexpr float kLeastChange = 0.01F;
  if (bars_ < 3 || musics_[music_].bars_heard < 2) return std::nullopt;
  const auto difference_from = [&](const Music& music) {
    return music.bars_heard > 0 ? timbre_difference(timbre, music.timbre) : HUGE_VALF;
  };
  // Other bars have fills, and a phrase's first is where a change is likely.
  const float times_usual = last_line_ >= BarLine::kPhrase ? 1.5F : 8;
  const float least = times_usual * usual_difference_ + kLeastChange;
  const float own = difference_from(musics_[music_]);
  const auto* const nearest = std::ranges::min_element(musics_, {}, difference_from);
  const bool comes_back = difference_from(*nearest) < 0.5F * own &&
                          difference_from(*nearest) < 4 * usual_difference_ + 2 * kLeastChange;
  if (own < (comes_back ? 0.6F : 1) * least) return std::nullopt;
  // With no room for new music, it counts as what it is most like.
  const auto* const unused = std::ranges::find(musics_, 0, &Music::bars_heard);
  const auto other = (comes_back || unused == musics_.end() ? nearest : unused) - musics_.begin();
  return other == music_ ? std::nullopt : std::optional{static_cast<int>(other)};
}

bool SectionFollower::is_due_to_end() const {
  const int length = musics_[music_].length;
  // In whole phrases, since a section's start can be heard a bar out.
  const auto phrases = [](int bars) { return (bars + kPhraseBars / 2) / kPhraseBars; };
  const int over =
      phrases(bars_) - (length >= kPhraseBars - 1 ? phrases(length) : kUsualSectionPhrases);
  return over >= 0 && over % kUsualSectionPhrases == 0;
}

/// What came after it last time; or else the fullest music so far, which is likely the chorus; or,
/// after that, what came before.
std::optional<int> SectionFollower::expected_next() const {
  if (musics_[music_].next) return musics_[music_].next;
  const auto fullest = std::ranges::max_element(musics_, {}, &Music::fullness) - musics_.begin();
  if (fullest != music_) return static_cast<int>(fullest);
  return musics_[2].bars_heard > 0 ? earlier_music_ : std::nullopt;
}

}  // namespace emberscope
