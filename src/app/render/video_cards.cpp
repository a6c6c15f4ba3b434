#include "app/render/video_cards.hpp"

#include "emberscope/files/pictures/card.hpp"

namespace emberscope {

VideoCards::VideoCards(const Path& music, const VideoOptions& options, Size screen)
    : opens_(options.title_card), ends_(options.end_card) {
  Tags tags = music.empty() ? Tags{.title = "emberscope"} : read_tags(music);
  if (options.cover && !tags.cover)
    throw Error("--cover: the music has no cover in its tags or beside it");
  if (options.cover) cover_ = framed(*tags.cover);
  if (opens_ || ends_) card_ = track_card(tags, screen);
}

ShowCard VideoCards::at(std::int64_t tick, std::int64_t length) const {
  const float stay = std::min(real(ticks_in(4.5F)), real(length) / 5);
  const auto opacity = [stay](std::int64_t from_an_end) {
    return ease((stay - real(from_an_end)) / (stay / 4));
  };
  return {card_, std::max(opens_ ? opacity(tick) : 0, ends_ ? opacity(length - tick) : 0), cover_};
}

}  // namespace emberscope
