#pragma once

#include <span>

#include "emberscope/base/math.hpp"
#include "emberscope/stages/catalogue.hpp"
#include "emberscope/stages/plane.hpp"
#include "emberscope/stages/smooth_map.hpp"
#include "emberscope/stages/view.hpp"

namespace emberscope {

enum class GroundKind { kBlack, kPlain, kPaper, kGradient, kGlow, kClouds, kSky, kNight };

/// In the order of GroundKind.
std::span<const Entry> ground_entries();

/// The place in its palette, from 0 to 1, that most of a ground has at level 1.
float usual_tone(GroundKind kind);

/// A ground in one tick.
struct GroundMoment {
  GroundKind kind = GroundKind::kBlack;
  float level = 1;  ///< Multiplies its tones.
  float sun = 0;    ///< Its height in the sky.
  float time = 0;   ///< Seconds, wrapping at kTimeWrap.
  Viewpoint view;
  /// Points to the edge that a fire lights it from. Its length, up to 1, is how strongly.
  Vec2 firelight;

  float sun_across() const { return 0.9F * cosine(view.lamp); }
};

/// What lies behind a scene: for each half-size pixel, a place in the ground's palette.
class Ground {
 public:
  explicit Ground(Size picture);

  void draw(const GroundMoment& moment);
  Field& tones() { return tones_; }
  const Field& tones() const { return tones_; }

 private:
  SmoothMap shape_;
  Plane<std::uint8_t> specks_;  ///< Grain or stars, which stay still on the screen.
  GroundKind specks_of_ = GroundKind::kBlack;
  Field tones_;
};

}  // namespace emberscope
