#pragma once

#include <span>

#include "emberscope/stages/catalogue.hpp"
#include "emberscope/stages/dye.hpp"
#include "emberscope/stages/field.hpp"

namespace emberscope {

class Fluid;

/// A line with round ends, in pixels, whose heat runs from one end to the other.
struct Stroke {
  Vec2 from;
  Vec2 to;
  float radius = 1;
  float from_heat = 255;
  float to_heat = 255;
};

/// Anti-aliased and clipped. It only ever raises heat.
void draw(Field& field, const Stroke& stroke);

/// The same, but its heat falls off to its edge as a ball's height does.
void draw_rounded(Field& field, const Stroke& stroke);
/// The same, but it takes the place of what is under it.
void draw_over(Field& field, const Stroke& stroke);

/// How a signal's level, 0 to 1, becomes a share of the pen's heat.
struct HeatTable {
  Entry entry;
  float (*share)(float level);
};

std::span<const HeatTable> heat_tables();
constexpr Mode kPeaksTable{2};

struct PenSettings {
  float size = 1;
  float x = 0;  ///< This and y run from -1 to 1 across the screen, whatever its shape.
  float y = 0;
  float turn = 0;
  float width = 1;
  float heat = 1;
  Mode table;
  float spin = 0;  ///< Turns a second. Whoever holds the pen adds them to `turn`.
  float dye = 0;   ///< As `dye_shares` takes it.

  bool operator==(const PenSettings&) const = default;
};

/// A point of a wave, and how strong the signal is there.
struct Mark {
  Vec2 at;
  float level = 1;
};

/// How a whole picture lies on the screen.
struct Pose {
  float facing = 0;  ///< Turns anticlockwise from upright.
  Vec2 centre;       ///< Before it is turned, from -1 to 1 across the screen.

  /// Where the picture's `place`, from -1 to 1 across it, is in the screen's size-free coordinates.
  Vec2 on_screen(Vec2 place, Size size) const {
    const Vec2 corner = size.corner(facing);
    return turned({(centre.x + place.x) * corner.x, (centre.y + place.y) * corner.y}, facing);
  }
};

/// Draws in size-free coordinates: the nearer edge of the screen is 1 away, and y points up.
class Pen {
 public:
  /// `air` is what `blow` pushes, if there is any, and `dyes` are what it colours.
  Pen(Field& field, const PenSettings& settings, Pose pose = {}, Fluid* air = nullptr,
      Dyes* dyes = nullptr);

  /// What follows has the dye that is this many on from the pen's own.
  void take_dye(float further);

  /// How far a wave must reach left and right, or up and down, to span the screen.
  Vec2 extent() const { return extent_; }

  /// Its width, against the usual one.
  float girth() const { return radius_ / kUsualRadius; }

  /// `weight` multiplies the pen's width.
  void line(Mark from, Mark to, float weight = 1);
  void dot(Mark mark, float weight = 1) { line(mark, mark, weight); }
  /// A line of a given half-width, whatever the pen's.
  void bar(Mark from, Mark to, float radius);

  /// The same, hottest along its middle and cold at its edge.
  void rounded_bar(Mark from, Mark to, float radius);
  void dome(Vec2 at, float radius) { rounded_bar({at}, {at}, radius); }
  /// The same as `bar`, but it takes the heat away.
  void cold_bar(Vec2 from, Vec2 to, float radius);
  /// Pushes the air near a point towards this velocity, which is a distance a tick.
  void blow(Vec2 at, Vec2 velocity, float radius);

  /// Joins `place(0)` to `place(1)` through `steps` lines.
  template <typename Place>
  void curve(int steps, Place place, float weight = 1) {
    Mark from = place(0.0F);
    for (int step = 1; step <= steps; ++step) {
      const Mark to = place(real(step) / real(steps));
      line(from, to, weight);
      from = to;
    }
  }

 private:
  static constexpr float kUsualRadius = 0.006F;

  Vec2 on_screen(Vec2 step) const { return right_ * step.x + across(right_) * step.y; }
  Stroke in_pixels(Mark from, Mark to, float radius) const;
  void stroke(Mark from, Mark to, float radius, void (*draw_heat)(Field&, const Stroke&) = draw);

  Field& field_;
  Fluid* air_;
  Dyes* dyes_;
  float own_dye_;
  std::array<float, kDyes> dye_shares_;
  Vec2 origin_;  ///< In the screen's size-free coordinates, like `right_`.
  Vec2 right_;   ///< One unit along x.
  Vec2 extent_;
  float radius_;
  float heat_;
  float (*share_)(float);
};

}  // namespace emberscope
