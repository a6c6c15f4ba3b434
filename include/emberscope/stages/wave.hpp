#pragma once

#include <functional>
#include <span>

#include "emberscope/analysis/audio_frame.hpp"
#include "emberscope/base/random.hpp"
#include "emberscope/stages/pen.hpp"

namespace emberscope {

/// What a wave has to go on in one tick.
struct Music {
  const AudioFrame& audio;
  float time;  ///< Seconds, wrapping at kTimeWrap.
  Random& random;
  float pace = 1;  ///< How many ticks' worth of movement this tick holds.
  /// What the scene's formulas give for each point of the waveform, if they are in use.
  std::span<const Vec2> formula;
};

/// A trace or a spectrum, read at a share of its length.
template <std::size_t kCount>
float value_at(const std::array<float, kCount>& values, float share) {
  const float place = saturate(share) * (kCount - 1);
  const auto before = std::min(static_cast<std::size_t>(place), kCount - 2);
  return mix(values[before], values[before + 1], place - real(before));
}

/// Called once a tick. One that remembers things is a class with a call operator.
using Drawing = std::function<void(Pen&, const Music&)>;

/// How a wave lies on the screen, which decides the warps that suit it. A formula could draw
/// anything.
enum class Figure { kWide, kRound, kScattered, kUnknown };

struct Wave {
  Entry entry;
  Figure figure;
  Drawing fresh;      ///< Copied by whoever draws with it.
  PenSettings usual;  ///< Where it belongs on the screen.
};

std::span<const Wave> waves();
/// Small waves that show one drum each.
std::span<const Wave> snare_marks();
std::span<const Wave> hat_marks();

/// Where heat is fed in along the screen's border.
struct Edge {
  Entry entry;
  std::span<const float> turns;  ///< Of each side from the bottom one, anticlockwise.
};

std::span<const Edge> edges();

/// A flickering bed of coals that swells with the music, and glows on without it.
void feed_edge(Field& field, Mode edge, float heat, float facing, const Music& music);

}  // namespace emberscope
