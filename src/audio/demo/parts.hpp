#pragma once

#include <cstddef>
#include <vector>

#include "emberscope/base/math.hpp"
#include "emberscope/music/sample.hpp"

/// The building blocks of the demo's instruments. Each call advances one sample.
namespace emberscope::demo {

constexpr float kSampleSeconds = 1.0F / kSampleRate;

/// Turns per sample of a MIDI note. Multiplied out, as std::pow differs between libraries.
constexpr float pitch_of(int note) {
  constexpr double kLowestHertz = 8.175798915643707;
  constexpr double kSemitone = 1.0594630943592953;
  double hertz = kLowestHertz;
  for (int i = 0; i < note; ++i) hertz *= kSemitone;
  return static_cast<float>(hertz) * kSampleSeconds;
}

constexpr StereoSample operator+(StereoSample a, StereoSample b) {
  return {a.left + b.left, a.right + b.right};
}

constexpr StereoSample operator*(StereoSample sample, float gain) {
  return {sample.left * gain, sample.right * gain};
}

/// `side` runs from -1 on the left to 1 on the right.
constexpr StereoSample panned(float value, float side = 0) {
  return {value * (1 - side), value * (1 + side)};
}

/// Rounds peaks off. Never leaves -1 to 1.
constexpr float soft_clip(float value) {
  const float x = std::clamp(value, -3.0F, 3.0F);
  return x * (27 + x * x) / (27 + 9 * x * x);
}

/// Jumps when struck, then dies away.
class Decay {
 public:
  explicit Decay(float seconds) : keep_(1 - kSampleSeconds / seconds) {}

  void strike(float level = 1) { level_ = level; }

  float next() {
    // Stopping at zero keeps clear of denormal numbers, which are slow.
    level_ = level_ > 1e-4F ? level_ * keep_ : 0;
    return level_;
  }

 private:
  float keep_;
  float level_ = 0;
};

/// Takes the corners off a control, so that it does not click.
class Glide {
 public:
  explicit Glide(float seconds) : share_(kSampleSeconds / seconds) {}

  float toward(float target) {
    value_ = std::abs(target - value_) > 1e-5F ? mix(value_, target, share_) : target;
    return value_;
  }

 private:
  float share_;
  float value_ = 0;
};

class Oscillator {
 public:
  explicit Oscillator(float turns = 0) : turns_(turns) {}

  float sine(float pitch) { return emberscope::sine(advance(pitch)); }

  /// The jump is rounded off over two samples (PolyBLEP), or high notes would alias.
  float saw(float pitch) {
    const float turns = advance(pitch);
    const float ramp = 2 * turns - 1;
    if (turns < pitch) return ramp + squared(1 - turns / pitch);
    if (turns > 1 - pitch) return ramp - squared(1 - (1 - turns) / pitch);
    return ramp;
  }

 private:
  static float squared(float value) { return value * value; }

  float advance(float pitch) {
    turns_ += pitch;
    if (turns_ >= 1) turns_ -= 1;
    return turns_;
  }

  float turns_;
};

/// Chamberlin's state-variable filter. Stable up to 7 kHz.
class Filter {
 public:
  struct Bands {
    float low;
    float band;
    float high;
  };

  /// Less `damping` rings more; 1.4 is flat.
  Bands split(float input, float hertz, float damping) {
    constexpr float kAboveDenormal = 1e-9F;
    const float rate = kTau * kSampleSeconds * hertz;
    low_ += rate * band_;
    const float high = input + kAboveDenormal - low_ - damping * band_;
    band_ += rate * high;
    return {low_, band_, high};
  }

 private:
  float low_ = 0;
  float band_ = 0;
};

/// Repeats that bounce from left to right, each duller than the last.
class Echo {
 public:
  explicit Echo(std::size_t samples) : line_(samples) {}

  StereoSample next(float input) {
    const StereoSample heard = line_[at_];
    const float dulled = tone_.split(input + 0.6F * heard.right, 3500, 1.3F).low;
    line_[at_] = {dulled, 0.7F * heard.left};
    if (++at_ == line_.size()) at_ = 0;
    return heard;
  }

 private:
  std::vector<StereoSample> line_;
  std::size_t at_ = 0;
  Filter tone_;
};

}  // namespace emberscope::demo
