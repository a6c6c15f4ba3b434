// A layout is above 1 where the second palette has taken over, and below -1 where the first stays.

#include <array>

#include "emberscope/stages/palette_layout.hpp"

namespace emberscope {
namespace {

float drifting_bands(Vec2 p, float t) {
  return 1.7F * sine(dot(p, polar(0.24F, 0.007F * t + 0.08F)) + 0.031F * t +
                     0.08F * sine(0.4F * p.y - 0.043F * t));
}

float spreading_rings(Vec2 p, float t) { return -1.4F * cosine(0.55F * length(p) - 0.06F * t); }

float outer_part(Vec2 p, float t) { return 2.4F * (length(p) - 0.72F - 0.18F * sine(0.04F * t)); }

float upper_part(Vec2 p, float t) {
  return 2.2F * (p.y + 0.1F + 0.25F * sine(0.2F * p.x + 0.037F * t));
}

float turning_halves(Vec2 p, float t) {
  return 1.6F * dot(p, polar(1, 0.03F * t + 0.22F * length(p))) / (length(p) + 0.12F);
}

template <float (*kShape)(Vec2, float)>
[[gnu::flatten]] void lay_out(SmoothMap& share, Moment moment, float most) {
  const Vec2 cell{2 * moment.corner.x / real(share.cells().width),
                  2 * moment.corner.y / real(share.cells().height)};
  share.fill([=](int column, int row) {
    const Vec2 point{(real(column) + 0.5F) * cell.x - moment.corner.x,
                     moment.corner.y - (real(row) + 0.5F) * cell.y};
    return most * ease(0.5F + 0.5F * kShape(point, moment.time));
  });
}

constexpr std::array kLayouts{
    PaletteLayout{{"bands", "Broad bands that drift across the screen"}, lay_out<drifting_bands>},
    PaletteLayout{{"rings", "Rings that spread from the middle"}, lay_out<spreading_rings>},
    PaletteLayout{{"outside", "All but the middle"}, lay_out<outer_part>},
    PaletteLayout{{"above", "The upper part"}, lay_out<upper_part>},
    PaletteLayout{{"swirl", "One half of a turning spiral"}, lay_out<turning_halves>},
};

}  // namespace

std::span<const PaletteLayout> palette_layouts() { return kLayouts; }

}  // namespace emberscope
