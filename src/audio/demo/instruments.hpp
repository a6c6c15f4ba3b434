#pragma once

#include <array>

#include "audio/demo/parts.hpp"

/// `noise` is white, from -1 to 1. `brightness` runs from 0 to 1, and opens a filter.
namespace emberscope::demo {

/// A sine that dives from a knock to a thump.
class Kick {
 public:
  void strike() {
    tone_ = Oscillator();
    body_.strike();
    dive_.strike();
    click_.strike();
  }

  float next(float noise) {
    const float click = click_.next();
    const float hertz = 49 + 150 * dive_.next() + 900 * click;
    const float body = body_.next();
    const float level = body * body / (body + 0.15F);  // Holds, then gets out of the bass's way.
    return soft_clip(1.9F * level * tone_.sine(hertz * kSampleSeconds)) + 0.2F * click * noise;
  }

 private:
  Oscillator tone_;
  Decay body_{0.075F};
  Decay dive_{0.022F};
  Decay click_{0.002F};
};

/// Hats and the crash: hiss of different lengths.
class Cymbal {
 public:
  explicit Cymbal(float seconds) : level_(seconds) {}

  void strike(float level) { level_.strike(level); }
  float next(float noise) { return level_.next() * hiss_.split(noise, 7000, 0.8F).band; }

 private:
  Decay level_;
  Filter hiss_;
};

/// Three slaps close together, then the room.
class Clap {
 public:
  void strike(float level) {
    level_ = level;
    age_ = 0;
  }

  float next(float noise) {
    constexpr int kGap = kSampleRate / 110;
    if (age_ <= 2 * kGap) {
      if (age_ % kGap == 0) slap_.strike(level_);
      if (age_ == 2 * kGap) room_.strike(0.6F * level_);
      ++age_;
    }
    return (slap_.next() + room_.next()) * hands_.split(noise, 1400, 0.6F).band;
  }

 private:
  float level_ = 0;
  int age_ = 0;
  Decay slap_{0.005F};
  Decay room_{0.055F};
  Filter hands_;
};

/// A sine for weight, under a plucked saw that small speakers can sound.
class Bass {
 public:
  void pluck(int note) {
    pitch_ = pitch_of(note);
    level_.strike();
    bite_.strike();
  }

  float next(float brightness) {
    const float hertz = 160 + (500 + 1500 * brightness) * bite_.next();
    const float growl = filter_.split(saw_.saw(pitch_), hertz, 0.7F).low;
    return attack_.toward(level_.next()) * soft_clip(1.1F * growl + sub_.sine(pitch_));
  }

 private:
  float pitch_ = 0;
  Oscillator saw_;
  Oscillator sub_{0.5F};  // In phase with the saw's fundamental.
  Decay level_{0.09F};
  Decay bite_{0.05F};
  Glide attack_{0.002F};
  Filter filter_;
};

/// Held chords. The two sides are tuned apart, which makes them wide.
class Strings {
 public:
  using Notes = std::array<int, 4>;

  void hold(const Notes& notes) {
    for (std::size_t i = 0; i < notes.size(); ++i) voices_[i].pitch = pitch_of(notes[i]);
  }

  StereoSample next(float brightness) {
    StereoSample sum;
    float detune = 0.004F;
    for (Voice& voice : voices_) {
      sum.left += voice.left.saw(voice.pitch * (1 + detune));
      sum.right += voice.right.saw(voice.pitch * (1 - detune));
      detune = -detune;
    }
    const float hertz = 350 + 5000 * brightness * brightness;
    return {left_.split(sum.left, hertz, 0.9F).low, right_.split(sum.right, hertz, 0.9F).low};
  }

 private:
  struct Voice {
    float pitch = 0;
    Oscillator left;
    Oscillator right{0.3F};
  };

  std::array<Voice, 4> voices_;
  Filter left_;
  Filter right_;
};

/// Two saws beating against each other, through a filter that closes after each note.
class Lead {
 public:
  explicit Lead(float seconds) : level_(seconds), bite_(0.6F * seconds) {}

  void pluck(int note) {
    pitch_ = pitch_of(note);
    level_.strike();
    bite_.strike();
  }

  float next(float brightness) {
    const float saws = sharp_.saw(1.004F * pitch_) + 0.7F * flat_.saw(0.997F * pitch_);
    const float hertz = 700 + (1500 + 4500 * brightness) * bite_.next();
    return attack_.toward(level_.next()) * filter_.split(saws, hertz, 0.8F).low;
  }

 private:
  float pitch_ = 0;
  Oscillator sharp_;
  Oscillator flat_;
  Decay level_;
  Decay bite_;
  Glide attack_{0.002F};
  Filter filter_;
};

/// Wind that climbs and swells as `height` goes from 0 to 1.
class Riser {
 public:
  float next(float noise, float height) {
    const float lift = height * height;
    return swell_.toward(lift) * wind_.split(noise, 300 + 6000 * lift, 0.35F).band;
  }

 private:
  Glide swell_{0.01F};
  Filter wind_;
};

}  // namespace emberscope::demo
