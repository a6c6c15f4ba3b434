#include "emberscope/stages/pen.hpp"

#include <array>

#include "emberscope/stages/fluid.hpp"

namespace emberscope {
namespace {

constexpr std::array kHeatTables{
    HeatTable{{"signal", "The stronger the signal, the hotter"},
              [](float level) { return 0.6F + 0.4F * level; }},
    HeatTable{{"solid", "Full heat throughout"}, [](float) { return 1.0F; }},
    HeatTable{{"peaks", "Only the peaks are hot"},
              [](float level) { return 0.25F + 0.75F * level; }},
    HeatTable{{"inverse", "Hottest where the signal rests"},
              [](float level) { return 1 - 0.6F * level; }},
    HeatTable{{"stripes", "Hot and cool by turns, as the signal grows"},
              [](float level) { return 0.7F + 0.3F * cosine(3 * level); }},
};

/// Resampling wears about half a pixel off a trail at any size, which is less of it on a finer
/// field. So strokes are thinner there by the difference, and the picture is as bright.
float radius_in_pixels(float radius, Size size) {
  constexpr float kWornPixels = 0.5F;
  constexpr float kUnitAt720Rows = 360;
  const float pixels = radius * size.unit();
  const float spared = kWornPixels * std::max(size.unit() / kUnitAt720Rows - 1, 0.0F);
  return std::max(pixels - spared, 0.6F * pixels);
}

}  // namespace

std::span<const HeatTable> heat_tables() { return kHeatTables; }

Pen::Pen(Field& field, const PenSettings& settings, Pose pose, Fluid* air, Dyes* dyes)
    : field_(field),
      air_(air),
      dyes_(dyes),
      own_dye_(settings.dye),
      dye_shares_(dye_shares(own_dye_)),
      origin_(pose.on_screen({settings.x, settings.y}, field.size())),
      right_(polar(settings.size, settings.turn + pose.facing)),
      radius_(kUsualRadius * settings.width),
      heat_(255 * saturate(settings.heat)),
      share_(kHeatTables[settings.table.index].share) {
  const Vec2 shift = pose.on_screen({}, field.size());
  const Vec2 corner =
      (field.size().corner() + Vec2{std::abs(shift.x), std::abs(shift.y)}) * (1 / settings.size);
  const float along = std::abs(cosine(settings.turn + pose.facing));
  const float athwart = std::abs(sine(settings.turn + pose.facing));
  extent_ = {corner.x * along + corner.y * athwart, corner.x * athwart + corner.y * along};
}

void Pen::take_dye(float further) {
  if (dyes_) dye_shares_ = dye_shares(own_dye_ + further);
}

void Pen::line(Mark from, Mark to, float weight) { stroke(from, to, radius_ * weight); }

void Pen::bar(Mark from, Mark to, float radius) { stroke(from, to, radius * length(right_)); }

void Pen::rounded_bar(Mark from, Mark to, float radius) {
  stroke(from, to, radius * length(right_), draw_rounded);
}

void Pen::cold_bar(Vec2 from, Vec2 to, float radius) {
  Stroke cold = in_pixels({from}, {to}, radius * length(right_));
  cold.from_heat = cold.to_heat = 0;
  draw_over(field_, cold);
}

void Pen::blow(Vec2 at, Vec2 velocity, float radius) {
  if (air_) air_->blow(origin_ + on_screen(at), on_screen(velocity), radius * length(right_));
}

Stroke Pen::in_pixels(Mark from, Mark to, float radius) const {
  const Size size = field_.size();
  const auto pixel = [&](Vec2 at) {
    const Vec2 point = (origin_ + on_screen(at)) * size.unit();
    return Vec2{real(size.width - 1) / 2 + point.x, real(size.height - 1) / 2 - point.y};
  };
  const auto heat = [&](float level) { return heat_ * share_(saturate(level)); };
  return {pixel(from.at), pixel(to.at), radius_in_pixels(radius, size), heat(from.level),
          heat(to.level)};
}

void Pen::stroke(Mark from, Mark to, float radius, void (*draw_heat)(Field&, const Stroke&)) {
  const Stroke drawn = in_pixels(from, to, radius);
  draw_heat(field_, drawn);
  if (!dyes_ || heat_ == 0) return;

  const auto halved = [](Vec2 at) { return at * 0.5F - Vec2{0.25F, 0.25F}; };
  for (std::size_t i = 0; i < dyes_->size(); ++i) {
    const float amount = 255 * dye_shares_[i];
    // A little wider, so that no rim of the heat is left with another colour.
    draw_over((*dyes_)[i],
              {halved(drawn.from), halved(drawn.to), drawn.radius / 2 + 0.8F, amount, amount});
  }
}

}  // namespace emberscope
