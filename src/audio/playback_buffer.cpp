#include "audio/playback_buffer.hpp"

#include <array>

namespace emberscope::audio {
namespace {

using SampleTime = std::chrono::duration<std::int64_t, std::ratio<1, kSampleRate>>;

}  // namespace

void PlaybackBuffer::play(std::span<StereoSample> out, Clock::duration latency) noexcept {
  const auto length = std::chrono::duration_cast<Clock::duration>(SampleTime(out.size()));
  advance(out, Clock::now() + latency + length);
  apply_gain(out);
  played_ = true;
}

/// A change is spread over the block, since a step would click.
void PlaybackBuffer::apply_gain(std::span<StereoSample> out) noexcept {
  const float wanted = wanted_gain_;
  float gain = gain_.exchange(wanted);
  const float step = (wanted - gain) / static_cast<float>(out.size());
  for (StereoSample& sample : out) {
    gain += step;
    sample = {sample.left * gain, sample.right * gain};
  }
}

void PlaybackBuffer::play_unheard(std::span<StereoSample> scratch) noexcept {
  advance(scratch, Clock::now());
}

void PlaybackBuffer::take(std::vector<TrackSample>& out) {
  const std::size_t written = heard_.size();
  const auto ahead = std::chrono::duration_cast<SampleTime>(heard_by_.load() - Clock::now());
  const auto yet_to_sound = static_cast<std::size_t>(std::max<std::int64_t>(ahead.count(), 0));
  pop_recent(heard_, written - std::min(written, yet_to_sound), out);
}

void PlaybackBuffer::advance(std::span<StereoSample> out, Clock::time_point end) noexcept {
  if (advancing_.test_and_set(std::memory_order_acquire)) {
    std::ranges::fill(out, StereoSample{});
    return;
  }
  heard_by_ = end;
  std::array<TrackSample, 256> storage;
  while (!out.empty()) {
    const std::span block(storage.data(), std::min(storage.size(), out.size()));
    fill(block);
    heard_.push(block);
    std::ranges::transform(block, out.begin(), &TrackSample::sound);
    out = out.subspan(block.size());
  }
  advancing_.clear(std::memory_order_release);
}

/// With the next samples that no skip has overtaken, and then with silence.
void PlaybackBuffer::fill(std::span<TrackSample> block) noexcept {
  const auto overtaken = [oldest = oldest_wanted_.load()](const TrackSample& sample) {
    return sample.serial < oldest;
  };
  while (!paused_ && !block.empty() && decoded_.size() > 0) {
    const std::span popped = block.first(decoded_.pop(block));
    const auto kept_end = std::remove_if(popped.begin(), popped.end(), overtaken);
    block = block.subspan(kept_end - popped.begin());
  }
  std::ranges::fill(block, TrackSample{});
}

}  // namespace emberscope::audio
