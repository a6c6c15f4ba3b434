#pragma once

#include <string_view>
#include <utility>

#include "support/clips.hpp"

namespace emberscope {

/// Adds `sound` from a time on, as far as the clip goes.
inline void add_at(Clip& clip, double seconds, const Clip& sound, float gain = 1) {
  const auto first = static_cast<std::size_t>(std::llround(seconds * kSampleRate));
  if (first >= clip.size()) return;
  // Tests are not optimised, and pointers are then much the fastest.
  StereoSample* to = &clip[first];
  const StereoSample* end = sound.data() + std::min(sound.size(), clip.size() - first);
  for (const StereoSample* from = sound.data(); from != end; ++from, ++to) {
    to->left += gain * from->left;
    to->right += gain * from->right;
  }
}

inline Clip together(Clip clip, const Clip& other, float gain = 1) {
  add_at(clip, 0, other, gain);
  return clip;
}

inline Clip at_gain(const Clip& clip, float gain) {
  return together(Clip(clip.size()), clip, gain);
}

inline Clip repeated(const Clip& clip, int times) {
  Clip all;
  while (times-- > 0) all.insert(all.end(), clip.begin(), clip.end());
  return all;
}

inline double hertz_of(double note) { return 440 * std::exp2((note - 69) / 12); }

/// MIDI notes with four harmonics each, which lose `fading` nepers a second.
inline Clip notes(const std::vector<int>& pitches, double seconds, double fading) {
  const Clip cycle = synthesized(0.1, [](double time) {
    return sinusoid(10 * time) + sinusoid(20 * time) / 2 + sinusoid(30 * time) / 3 +
           sinusoid(40 * time) / 4;
  });
  Clip sum = silence(seconds);
  for (const int pitch : pitches) {
    const double pace = hertz_of(pitch) / 10 * kSampleRate;
    add_at(sum, 0, synthesized(seconds, [&](double time) {
             return cycle[static_cast<std::size_t>(time * pace) % cycle.size()].left *
                    std::exp(-fading * time) * std::min({100 * time, 50 * (seconds - time), 1.0});
           }));
  }
  return sum;
}

/// A bar of equal steps for each part, in which `x` strikes. Each bar has a chord of its own.
struct Groove {
  double bpm = 120;
  int beats_in_bar = 4;
  std::string_view kick;
  std::string_view snare;
  std::string_view hat;
  std::string_view bass;
  std::string_view chord;
  std::array<int, 4> roots{45, 41, 48, 43};  ///< The first is of a minor chord.

  double bar_seconds() const { return 60 * beats_in_bar / bpm; }

  std::vector<double> times_of(std::string_view pattern, int bars) const {
    std::vector<double> times;
    for (std::size_t step = 0; step < bars * pattern.size(); ++step) {
      if (pattern[step % pattern.size()] == 'x')
        times.push_back(bar_seconds() * static_cast<double>(step) /
                        static_cast<double>(pattern.size()));
    }
    return times;
  }

  Clip played(int bars) const {
    Clip clip = silence(bars * bar_seconds());
    play_drums(clip, bars);
    for (int bar = 0; bar < std::min(bars, 4); ++bar) {
      const int root = roots[bar];
      const Clip low = notes({root - 12}, 0.45, 4);
      const Clip triad = notes({root + 12, root + (bar == 0 ? 15 : 16), root + 19}, 0.45, 4);
      for (int again = bar; again < bars; again += 4) {
        for (const double time : times_of(bass, 1))
          add_at(clip, again * bar_seconds() + time, low, 0.12F);
        for (const double time : times_of(chord, 1))
          add_at(clip, again * bar_seconds() + time, triad, 0.04F);
      }
    }
    return clip;
  }

 private:
  void play_drums(Clip& clip, int bars) const {
    Random random{3, Stream::kTest};
    float last_noise = 0;
    const Clip thump = synthesized(0.25, [](double time) {
      return 0.5 * std::exp(-20 * time) * sinusoid(55 * time + 2 * (1 - std::exp(-45 * time)));
    });
    const Clip crack = synthesized(0.2, [&](double time) {
      return std::exp(-25 * time) * (0.25 * random.between(-1, 1) + 0.15 * sinusoid(190 * time));
    });
    const Clip tick = synthesized(0.1, [&](double time) {
      const float noise = random.between(-1, 1);
      return 0.08 * std::exp(-60 * time) * (noise - std::exchange(last_noise, noise));
    });
    for (const auto& [pattern, sound] : {std::pair{kick, &thump}, {snare, &crack}, {hat, &tick}}) {
      for (const double time : times_of(pattern, bars)) add_at(clip, time, *sound);
    }
  }
};

constexpr Groove kRockGroove{112, 4, "x...xx..", "..x...x.", "xxxxxxxx", "x..x.x..", "x.x.x.x."};

}  // namespace emberscope
