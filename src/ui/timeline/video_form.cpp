#include "ui/timeline/video_form.hpp"

#include "emberscope/music/track_title.hpp"

namespace emberscope {

ClipMusic clip_music(const Panel& panel) {
  const MusicStatus& status = panel.music;
  const Path& chosen = panel.now.capture.clip_music;
  const QueuedTrack* track = status.queue->empty() ? nullptr : &(*status.queue)[status.queue_track];
  ClipMusic music;
  if (track != nullptr && (chosen.empty() || chosen == track->path)) {
    const bool is_ours = status.player && status.player->cover == track->path;
    music = {track->path, track->title, track->artist, is_ours ? status.player->seconds : 0};
    music.has_lyrics = is_ours && status.has_lyrics;
  } else if (!chosen.empty()) {
    music = {chosen, title_from_name(chosen.stem().string())};
  }
  if (!music.path.empty()) music.planned = panel.pictures.plan(music.path);
  return music;
}

std::optional<TimeRange> VideoForm::range_in(const ClipMusic& music) const {
  const SongMap* song = music.planned.plan ? music.planned.plan->song.get() : nullptr;
  const bool is_dragged = song != nullptr && dragged_in == music.path;
  const auto best = [&](double length) {
    if (song == nullptr) return TimeRange{0, length};
    const double start = start_of_best(*song, length);
    return TimeRange{start, std::min(start + length, song->seconds())};
  };
  switch (part) {
    case Part::kWhole: return std::nullopt;
    case Part::kBest15: return best(15);
    case Part::kBest30: return best(30);
    case Part::kDragged: return is_dragged ? std::optional{dragged} : std::nullopt;
    case Part::kLoop: break;
  }
  if (song == nullptr) return TimeRange{};
  const std::size_t first =
      song->bar_at(song->nearest_bar(is_dragged ? dragged.start : best(15).start));
  const std::size_t end = std::min(first + kLoopBars[loop], song->bars.size() - 1);
  return TimeRange{song->bars[first].start, song->bars[end].start};
}

MakeClip VideoForm::request_for(const ClipMusic& music) const {
  const std::optional<TimeRange> range = range_in(music);
  VideoOptions options{.title = title,
                       .cover = cover && music.planned.has_cover,
                       .lyrics = lyrics && music.has_lyrics,
                       .quality = quality};
  if (range) options.start = static_cast<double>(tick_at(range->start)) / kTickRate;
  if (part == Part::kLoop) {
    options.loop_bars = kLoopBars[loop];
  } else {
    if (range) options.ticks = std::max(ticks_in(real(range->length())), 1);
    // A whole song has an opening and an end of its own.
    options.fade = fades && range ? 0.5 : 0;
    options.title_card = title_card;
    options.end_card = end_card;
  }
  MakeClip clip{music.path, options, shape, type, holds_scene, limits_flashes};
  if (music.planned.plan) {
    // All of it is locked, so that the video is what the timeline shows.
    std::vector<KeptBlock> blocks = kept_blocks(*music.planned.plan);
    for (KeptBlock& block : blocks) block.locked = true;
    clip.plan = std::make_shared<const std::vector<KeptBlock>>(std::move(blocks));
  }
  return clip;
}

}  // namespace emberscope
