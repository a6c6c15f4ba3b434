#include "audio/listener.hpp"

namespace emberscope::audio {

std::span<const StereoSample> Listener::take(int ticks, const DeviceReport& report) {
  samples_.clear();
  stalls_.note(report.capture && report.capture->take(samples_), ticks);
  if (report.fault) stalls_ = {};  // The next device gets its time to start.
  if (!stalls_.flowing()) samples_.assign(ticks * kSamplesPerTick, {});
  if (report.fault == SoundState::kNoServer) fill_with_demo();
  return samples_;
}

SoundState Listener::state(const DeviceReport& report) const {
  if (report.fault) return *report.fault;
  if (stalls_.starting()) return SoundState::kStarting;
  return stalls_.stalled() ? SoundState::kStalled : SoundState::kListening;
}

void Listener::fill_with_demo() {
  for (std::span rest(samples_); !rest.empty();) {
    const std::size_t count = demo_.read(rest);
    if (count == 0) demo_ = demo_music();
    rest = rest.subspan(count);
  }
}

}  // namespace emberscope::audio
