#include "audio/track_mixer.hpp"

#include <cmath>
#include <utility>

#include "emberscope/base/math.hpp"
#include "emberscope/music/full_scale.hpp"

namespace emberscope::audio {
namespace {

constexpr std::size_t kJoinSamples = kSampleRate / 50;

float peak_of(std::span<const StereoSample> sounds) {
  float peak = 0;
  for (const auto [left, right] : sounds) peak = std::max({peak, std::abs(left), std::abs(right)});
  return peak;
}

/// The most by which a sample strays from the line through its neighbours.
float sharpest_bend(std::span<const StereoSample> sounds) {
  float bend = 0;
  for (std::size_t i = 2; i < sounds.size(); ++i)
    bend = std::max(bend, std::abs(sounds[i].left - 2 * sounds[i - 1].left + sounds[i - 2].left));
  return bend;
}

}  // namespace

void TrackMixer::begin_track(const OpenTrack& track, std::span<const StereoSample> opening,
                             const Mixing& mixing) {
  const bool gapless = is_gapless(track, opening);
  measure_ = track.loudness;
  loudness_.reset();
  peak_ = 0;
  place_ = track.place;
  // Over a gapless join the gain glides, or it would be heard as a step.
  if (gapless) return;
  gain_ = wanted_gain(mixing);
  const auto half = static_cast<std::size_t>(track.length * kSampleRate / 2);
  fade_length_ = track.length > 0 ? std::min(held_.size(), half) : held_.size();
  const auto start = held_.end() - static_cast<std::ptrdiff_t>(fade_length_);
  fading_.assign(start, held_.end());
  held_.erase(start, held_.end());
}

/// The sound goes on across the join, by the tags or by its own shape.
bool TrackMixer::is_gapless(const OpenTrack& track, std::span<const StereoSample> opening) const {
  constexpr float kAudible = 0.001F;
  if (last_sounds_.size() < 2 || opening.size() < 2 || peak_of(last_sounds_) < kAudible ||
      peak_of(opening) < kAudible)
    return false;
  const std::array join{last_sounds_.end()[-2], last_sounds_.back(), opening[0], opening[1]};
  return track.place.follows(place_) || sharpest_bend(join) <= 1.5F * sharpest_bend(last_sounds_);
}

/// It is lowered for good by any peak that would clip, so the music is never squeezed.
float TrackMixer::wanted_gain(const Mixing& mixing) {
  constexpr float kTargetLufs = -14;
  constexpr float kMostGain = 8;
  if (mixing.levels && measure_) loudness_ = std::exchange(measure_, nullptr)();
  if (!mixing.levels || !loudness_) return 1;
  return std::min(std::pow(10.0F, (kTargetLufs - loudness_->lufs) / 20),
                  1 / std::max({peak_, loudness_->peak, 1 / kMostGain}));
}

std::span<const TrackSample> TrackMixer::add(std::span<const StereoSample> sounds, Serial serial,
                                             const Mixing& mixing) {
  constexpr float kGlide = 1.0F / kSampleRate;  // About a second.
  peak_ = std::max(peak_, peak_of(sounds));
  const float wanted = wanted_gain(mixing);
  if (gain_ * peak_ > 1) gain_ = 1 / peak_;
  for (StereoSample sound : sounds) {
    gain_ = std::abs(wanted - gain_) < 0.005F * wanted ? wanted : mix(gain_, wanted, kGlide);
    sound = {gain_ * sound.left, gain_ * sound.right};
    if (!fading_.empty()) {
      // The power stays the same throughout.
      const float turns = 0.25F * real(fading_.size()) / real(fade_length_);
      for (const auto side : {&StereoSample::left, &StereoSample::right})
        sound.*side = cosine(turns) * sound.*side + sine(turns) * fading_.front().sound.*side;
      fading_.pop_front();
    }
    held_.push_back({within_full_scale(sound), serial});
  }
  last_sounds_.insert(last_sounds_.end(), sounds.begin(), sounds.end());
  if (last_sounds_.size() > kJoinSamples)
    last_sounds_.erase(last_sounds_.begin(), last_sounds_.end() - kJoinSamples);
  const auto kept = static_cast<std::size_t>(mixing.crossfade * kSampleRate);
  // What is no longer to be held goes a little at a time, to fit the playback buffer.
  return release(std::min(held_.size() - std::min(held_.size(), kept), 2 * sounds.size()));
}

std::span<const TrackSample> TrackMixer::drain() {
  return release(std::min(held_.size(), kJoinSamples));
}

std::span<const TrackSample> TrackMixer::release(std::size_t count) {
  const auto end = held_.begin() + static_cast<std::ptrdiff_t>(count);
  ready_.assign(held_.begin(), end);
  held_.erase(held_.begin(), end);
  return ready_;
}

}  // namespace emberscope::audio
