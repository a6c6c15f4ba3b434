#include "app/render/renderer.hpp"

#include "emberscope/base/error.hpp"
#include "emberscope/files/music/tags.hpp"

namespace emberscope {
namespace {

constexpr int kRunInTicks = ticks_in(8);
constexpr int kListenInTicks = ticks_in(30);

[[noreturn]] void refuse_late_start() { throw Error("--start: the music is over by then"); }

ShowScript with_new_track(ShowScript script, const VideoOptions& options) {
  if (options.lyrics) script.opening.emplace_back(set(kSetting.lyrics.on, true));
  if (!script.music.empty())
    script.opening.emplace_back(NewTrack{.cover = read_tags(script.music).cover});
  return script;
}

}  // namespace

Size size_of(VideoShape shape, Quality quality) {
  constexpr std::array kSizes{Size{1920, 1080}, Size{1080, 1080}, Size{1080, 1920}};
  return kSizes[static_cast<std::size_t>(shape)].scaled(quality == Quality::kSmall ? 2.0F / 3 : 1);
}

Renderer::Renderer(RenderJob job)
    : options_(std::move(job.options)),
      is_demo_(job.script.music.empty()),
      music_(job.script.music, job.script.is_stopped),
      kept_(ticks_to_keep(job.script.music, job.script.folders.song_maps(), options_,
                          job.script.is_stopped)),
      picture_(job.script.engine.field.size()),
      cards_(options_.has_cards()
                 ? std::optional<VideoCards>{{job.script.music, options_, picture_.size}}
                 : std::nullopt),
      show_(with_new_track(std::move(job.script), options_)),
      output_(job.output, job.if_taken, picture_.size, options_) {}

bool Renderer::advance() {
  if (output_.ticks() == kept_.length) return false;
  if (pass_over_tick()) return true;
  const TickSound sound = music_.next_tick();
  // The demo music goes round, if a length is asked for.
  if (music_.ended() && output_.ticks() == 0 && !(is_demo_ && options_.ticks)) refuse_late_start();
  if (music_.ended() && !kept_.length) return false;
  engine().ticks() < first_drawn_tick() ? show_.skip(sound) : step(sound);
  if (engine().ticks() > kept_.first) write(sound);
  return true;
}

bool Renderer::pass_over_tick() {
  const std::int64_t tick = engine().ticks();
  const SongMapRef song =
      tick == passed_over_ && tick + kListenInTicks < kept_.first ? show_.song() : nullptr;
  if (song) {
    if (kept_.first > tick_at(song->seconds())) refuse_late_start();
    show_.skip({});
    ++passed_over_;
  } else if (tick > 0 && tick == passed_over_) {
    music_.seek(tick);
  }
  return song != nullptr;
}

std::int64_t Renderer::first_drawn_tick() const {
  return std::max<std::int64_t>(kept_.first - kRunInTicks, 0);
}

void Renderer::step(const TickSound& sound) {
  const std::int64_t to_go = kept_.first - engine().ticks();
  if (to_go > 0 && to_go == kept_.overlap) join_.emplace(engine());
  if (to_go == 0 && !options_.title.empty())
    show_.take(set(kSetting.message.text, Words{options_.title}));
  if (cards_) show_.take(cards_->at(-to_go, *kept_.length));
  Commands commands = show_.step(sound);
  if (join_ && to_go > 0) join_->record(engine(), std::move(commands), sound);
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
    // The first picture is what sites show of a video, so a title card is there from the start.
    if (level_at(now) < 1 && !(options_.title_card && now < real(left)))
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
  const double end = kept_.length ? static_cast<double>(kept_.first + *kept_.length)
                                  : music_.claimed_seconds() * kTickRate;
  // What is not drawn takes next to no time.
  const auto first = static_cast<double>(first_drawn_tick());
  return end > first ? std::max(static_cast<double>(engine().ticks()) - first, 0.0) / (end - first)
                     : 0;
}

}  // namespace emberscope
