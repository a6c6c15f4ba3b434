#include "app/lyric_sheet.hpp"

#include "emberscope/files/pictures/typeset.hpp"

namespace emberscope {
namespace {

/// A line is asked for so much early, and has faded in by its time.
constexpr double kLyricLead = 0.1;

double lyrics_time(double seconds, const ShowSettings& settings) {
  return seconds - settings.audio_delay / 1000.0 - settings.lyrics.delay;
}

}  // namespace

LyricSheet::Key LyricSheet::key_at(double time, const ShowSettings& settings) const {
  const auto line = std::ranges::upper_bound(*lyrics_, time + kLyricLead, {}, &LyricLine::end);
  Key key{static_cast<std::size_t>(line - lyrics_->begin()), 0, settings.message.style.font.index};
  if (line != lyrics_->end())
    key.sung =
        std::ranges::count_if(line->words, [time](SungWord word) { return word.start <= time; });
  return key;
}

std::optional<LyricSheet::Key> LyricSheet::undrawn(double seconds, const ShowSettings& settings) {
  constexpr double kSecondsAhead = 1;
  if (!settings.lyrics.on) return std::nullopt;
  const double time = lyrics_time(seconds, settings);
  const Key now = key_at(time, settings);
  const Key soon = key_at(time + kSecondsAhead, settings);
  const Key last = std::max(soon, {now.line + 1, 0, now.font});
  // The last word stays lit if the next one is late.
  const bool is_current = drawn_.contains(now) && drawn_[now];
  std::erase_if(drawn_, [&](const auto& drawn) {
    const Key& key = drawn.first;
    return key.font != now.font || key > last || key.line < now.line || (key < now && is_current);
  });
  for (Key key = now; key <= last && key.line < lyrics_->size();) {
    if (!drawn_.contains(key)) return key;
    const bool ends_line = key.sung == (*lyrics_)[key.line].words.size() || key == soon;
    key = ends_line ? Key{key.line + 1, 0, key.font} : Key{key.line, key.sung + 1, key.font};
  }
  return std::nullopt;
}

std::function<ArtworkRef()> LyricSheet::drawer_of(const Key& key) const {
  return
      [lyrics = lyrics_, key] { return typeset_lyric((*lyrics)[key.line], key.sung, {key.font}); };
}

ShowLyrics LyricSheet::at(double seconds, const ShowSettings& settings) const {
  constexpr double kSecondsToForetell = 5;
  if (!settings.lyrics.on || lyrics_->empty()) return {};
  ShowLyrics shown{.in_track = true,
                   .with_next = settings.lyrics.style() == LyricsStyle::kSingAlong};
  const double time = lyrics_time(seconds, settings);
  const Key now = key_at(time, settings);
  const auto latest_drawn = [&](const Key& key) {
    ArtworkRef latest;
    for (const auto& [own, lettering] : drawn_) {
      if (lettering && own.line == key.line && own <= key) latest = lettering;
    }
    return latest;
  };
  if (now.line == lyrics_->size()) return shown;
  const LyricLine& line = (*lyrics_)[now.line];
  const bool has_begun = line.start <= time + kLyricLead;
  if (has_begun) {
    shown.line = now.line;
    shown.sung = latest_drawn(now);
  }
  const std::size_t next = now.line + (has_begun ? 1 : 0);
  if (shown.with_next && next < lyrics_->size() &&
      (*lyrics_)[next].start < (has_begun ? line.end : time) + kSecondsToForetell)
    shown.next = latest_drawn({next, 0, now.font});
  return shown;
}

}  // namespace emberscope
