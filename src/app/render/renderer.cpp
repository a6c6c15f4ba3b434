#include "app/render/renderer.hpp"

#include "app/song_maps.hpp"
#include "emberscope/base/error.hpp"
#include "emberscope/files/music/tags.hpp"
#include "emberscope/files/pictures/typeset.hpp"

namespace emberscope {

Size size_of(VideoShape shape, Quality quality) {
  constexpr std::array kSizes{Size{1920, 1080}, Size{1080, 1080}, Size{1080, 1920}};
  return kSizes[static_cast<std::size_t>(shape)].scaled(quality == Quality::kSmall ? 2.0F / 3 : 1);
}

Renderer::Renderer(RenderJob job)
    : options_(std::move(job.options)),
      is_demo_(job.music.empty()),
      music_(job.music, job.is_stopped),
      kept_(ticks_to_keep(job.music, job.song_maps, options_, job.is_stopped)),
      cues_(std::move(job.cues)),
      visualizer_(std::move(job.engine)),
      picture_(engine().field().size()),
      output_(job.output, job.if_taken, picture_.size, options_) {
  for (const Command& command : job.opening) take(command);
  if (is_demo_) return;
  commands_.emplace_back(NewTrack{.cover = read_tags(job.music).cover});
  listen_ahead_ = std::bind_front(song_map_of, job.music, job.song_maps, job.is_stopped);
}

bool Renderer::advance() {
  if (output_.ticks() == kept_.length) return false;
  const TickSound sound = music_.next_tick();
  // The demo music goes round, if a length is asked for.
  if (music_.ended() && output_.ticks() == 0 && !(is_demo_ && options_.ticks))
    throw Error("--start: the music is over by then");
  if (music_.ended() && !kept_.length) return false;
  step(sound);
  if (engine().ticks() > kept_.first) write(sound);
  return true;
}

/// There is no player, library or window to take the rest.
void Renderer::take(const Request& request) {
  const auto* command = std::get_if<Command>(&request);
  if (const Setting* setting = setting_of(request); setting && !setting->of_show()) {
    const Value now = setting->get(program_settings_);
    setting->set(program_settings_, as_set(*command, now, engine().library()).value);
  } else if (command != nullptr) {
    commands_.push_back(*command);
  }
}

/// Not in the first tick, whose commands may turn it off.
void Renderer::follow_song() {
  const bool ahead = engine().ticks() > 0 && engine().settings().director.ahead;
  if (ahead && listen_ahead_) song_ = std::exchange(listen_ahead_, {})();
  const double seconds = static_cast<double>(engine().ticks() + 1) / kTickRate;
  visualizer_.analyzer.follow_song(ahead && song_ ? std::optional{SongPlace{song_, seconds}}
                                                  : std::nullopt);
}

void Renderer::step(const TickSound& sound) {
  const std::int64_t to_go = kept_.first - engine().ticks();
  if (to_go > 0 && to_go == kept_.overlap) join_.emplace(engine());
  if (to_go == 0 && !options_.title.empty())
    commands_.emplace_back(set(kSetting.message.text, Words{options_.title}));
  while (const Request* request = cues_.take_due(engine().ticks())) take(*request);
  std::ranges::for_each(commands_, typeset_words);
  follow_song();
  visualizer_.step(sound, commands_);
  if (join_ && to_go > 0) join_->record(engine().audio(), commands_, sound);
  commands_.clear();
}

void Renderer::write(TickSound sound) {
  const float now = real(output_.ticks());
  const std::int64_t left = kept_.length.value_or(INT64_MAX) - output_.ticks();
  const bool joining = left <= kept_.overlap;
  const TickSound leading_in = joining ? join_->replay() : TickSound{};
  for (std::size_t i = 0; i < sound.size(); ++i) {
    const float share = real(i) / real(sound.size());
    // Two bars are never quite in step, so the sound changes over within one tick.
    const float changed = joining && left == 1 ? share : 0;
    for (const auto side : {&StereoSample::left, &StereoSample::right})
      sound[i].*side = level_at(now + share) * mix(sound[i].*side, leading_in[i].*side, changed);
  }

  if (output_.wants_picture()) {
    engine().paint(picture_.view());
    if (joining) {
      Picture earlier{picture_.size};
      join_->engine().paint(earlier.view());
      move_towards(picture_, earlier,
                   round_to_int(256 * ease(1 - real(left - 1) / real(kept_.overlap))));
    }
    if (level_at(now) < 1)
      move_towards(picture_, Picture{picture_.size}, round_to_int(256 * (1 - level_at(now))));
  }
  output_.add_tick(picture_, sound);
}

float Renderer::level_at(float ticks) const {
  if (options_.fade == 0) return 1;
  const float from_an_end = std::min(ticks, real(kept_.length.value_or(0) - 1) - ticks);
  return ease(from_an_end / real(options_.fade * kTickRate));
}

Path Renderer::finish() {
  engine().paint(picture_.view());
  return output_.finish(picture_, engine().field());
}

double Renderer::progress() const {
  const double all = kept_.length ? static_cast<double>(kept_.first + *kept_.length)
                                  : music_.claimed_seconds() * kTickRate;
  return all > 0 ? static_cast<double>(engine().ticks()) / all : 0;
}

}  // namespace emberscope
