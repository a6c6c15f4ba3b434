#include "app/live/live_show.hpp"

#include <algorithm>

namespace emberscope {

LiveShow::LiveShow(Application& application, Stopwatch& stopwatch, LiveShowSetup setup)
    : application_(application),
      stopwatch_(stopwatch),
      inputs_(std::move(setup.inputs)),
      outputs_(std::move(setup.outputs)),
      follows_screen_(setup.follows_screen),
      clock_(std::move(setup.clock)) {}

void LiveShow::run_frame() {
  const Attention attention = attention_to(application_, need());
  fit_picture(attention);
  const Pacer::Time due = pacer_.due_at(ticks_a_frame(attention));
  clock_.sleep_until(due);
  const Pacer::Time start = clock_.now();

  for (const auto& input : inputs_) input->before_frame(application_);
  application_.update();
  const int ticks = run_due_ticks(std::max(clock_.now(), due));  // Windows can wake early.
  show();
  for (const auto& output : outputs_) {
    const RefreshWait wait = output->refresh_wait();
    pacer_.follow_display(wait, clock_.now() - start - wait.time);
  }

  // An encoder's load is no reason to make what it records smaller.
  if (stopwatch_.count_frame(ticks) && attention == Attention::kWatched && need() != Need::kAlways)
    scaler_.observe(stopwatch_.timings(), application_.engine().field().size());
}

Problems LiveShow::finish() {
  Problems problems;
  for (const auto& output : outputs_) problems += output->finish();
  return problems += application_.finish();
}

Need LiveShow::need() const {
  Need greatest = Need::kNever;
  for (const auto& output : outputs_) greatest = std::max(greatest, output->need());
  return greatest;
}

void LiveShow::fit_picture(Attention attention) {
  std::optional<Size> size;
  for (const auto& output : outputs_) {
    const std::optional<Size> screen = output->screen();
    if (size || !screen || !follows_screen_) continue;
    const int rows = application_.settings().window.rows;
    size = scaler_.field_size(*screen, rows, attention);
    reduced_ = size != scaler_.field_size(*screen, rows, Attention::kWatched);
  }
  application_.fit_picture(size, scaler_.affords_back_layers());
}

int LiveShow::run_due_ticks(Pacer::Time now) {
  const int ticks = pacer_.take(now);
  // A copy, since a request can change the source.
  const std::span<const StereoSample> taken = application_.take_sound(ticks);
  sound_.assign(taken.begin(), taken.end());
  std::span<const StereoSample> sound = sound_;
  for (int left = ticks; left > 0; --left) {
    for (const auto& input : inputs_) input->before_tick(application_);
    const std::span<const StereoSample> share = sound.first(sound.size() / left);
    sound = sound.subspan(share.size());
    stopwatch_.start_tick();
    application_.tick(share);
    sharp_ticks_ = reduced_ ? 0 : sharp_ticks_ + 1;
    for (const auto& output : outputs_)
      output->take_tick({application_.engine(), share, sharp_ticks_});
  }
  return ticks;
}

void LiveShow::show() {
  Snapshot now = application_.snapshot();
  now.timings = stopwatch_.timings();
  for (const auto& input : inputs_) input->describe(now.controllers);
  Pictures pictures = application_.pictures();
  pictures.paint = [this, paint = pictures.paint](PictureView picture) {
    stopwatch_.time_painting([&] { paint(picture); });
  };
  for (const auto& output : outputs_) output->show(now, pictures);
}

}  // namespace emberscope
