#include "emberscope/stages/glow.hpp"

namespace emberscope {
namespace {

/// Of each blur, from the narrowest.
constexpr std::array kBlurWeights{0.7F, 0.6F, 0.45F, 0.35F, 0.18F};

/// What each heat gives off. It is as strong as the heat is bright, and has the richer colour of a
/// cooler heat, since white light would only be fog.
std::array<Light, 256> emissions(const Colours& colours) {
  const auto peak = [](const Light& light) {
    return std::max({light.red, light.green, light.blue});
  };
  std::array<Light, 256> lights;
  for (std::size_t heat = 0; heat < lights.size(); ++heat) {
    const Light own = light_of(colours[heat]);
    const Light rich = light_of(colours[heat * 5 / 8]) + own * 0.04F;
    const float strength = peak(own) * (0.35F + 0.65F * std::sqrt(luminance(own)));
    lights[heat] = rich * (strength / (peak(rich) + 1e-4F));
  }
  return lights;
}

/// The half-size pixel in the middle of a cell, along a line of `pixels`.
int middle_of(int cell, int side, int pixels) {
  return std::min((2 * cell + 1) * side / 2, pixels - 1);
}

/// Gives a row of cells the colour of their dye, and takes off what fog or night hides.
void show_as_seen(Light* lights, int row, const GlowColours& seen, const ReducedHeat& heat) {
  const int y = middle_of(row, heat.cell(), heat.half().height());
  CoatRoom room;
  const std::uint8_t* lit = seen.coat ? seen.coat->row(seen.heat, 2 * y, room).lit : nullptr;
  for (int column = 0; column < heat.cells().width(); ++column) {
    const std::ptrdiff_t x = middle_of(column, heat.cell(), heat.half().width());
    Light& light = lights[column];
    if (seen.tint) {
      const auto& [blue, green, red] = seen.tint->channels;
      // A dye is at its fullest in a mid grey, which has under a quarter of white's light.
      light = light_of({blue.row(y)[x], green.row(y)[x], red.row(y)[x]}) * (3 * light.green);
    }
    if (lit) light = light * (real(lit[2 * x]) * (1.0F / 255));
  }
}

void soften(const Plane<Light>& from, Plane<Light>& to) {
  to.fill([&, stride = from.stride()](int x, int y) {
    const auto along = [](const Light* at) { return at[-1] + at[0] + at[0] + at[1]; };
    const Light* at = from.row(y) + x;
    const Light middle = along(at);
    return (along(at - stride) + middle + middle + along(at + stride)) * (1.0F / 16);
  });
}

void shrink(const Plane<Light>& from, Plane<Light>& to) {
  to.fill([&, stride = from.stride()](int x, int y) {
    const auto along = [](const Light* at) { return at[-1] + (at[0] + at[1]) * 3 + at[2]; };
    const Light* at = from.row(2 * y) + std::ptrdiff_t{2} * x;
    return (along(at - stride) + (along(at) + along(at + stride)) * 3 + along(at + 2 * stride)) *
           (1.0F / 64);
  });
}

/// Weighs `fine`, and adds `coarse` at twice its size.
void add_enlarged(Plane<Light>& fine, float weight, const Plane<Light>& coarse) {
  for (int y = 0; y < fine.height(); ++y) {
    const Light* nearer = coarse.row(y / 2);
    const Light* farther = coarse.row(y / 2 + (y % 2 == 0 ? -1 : 1));
    const auto column = [&](int x) { return nearer[x] * (3.0F / 16) + farther[x] * (1.0F / 16); };
    Light* out = fine.row(y);
    Light before = column(-1);
    Light here = column(0);
    for (int x = 0; x < coarse.width(); ++x, out += 2) {
      const Light after = column(x + 1);
      out[0] = out[0] * weight + here * 3 + before;
      out[1] = out[1] * weight + here * 3 + after;
      before = here;
      here = after;
    }
  }
  fine.extend_edges();
}

/// Near enough to sRGB, but with a longer toe, so that black stays black far from the light.
float on_screen(float light) { return light / std::sqrt(light + 0.04F + 0.6F * light * light); }

SmoothMap glow_channel(Size picture) { return {picture.halved(), coarse_cell(picture)}; }

}  // namespace

Glow::Glow(Size picture)
    : sources_(cells_over(picture.halved(), coarse_cell(picture)), 1),
      channels_{glow_channel(picture), glow_channel(picture), glow_channel(picture)} {
  for (Size size = sources_.size(); blurs_.size() < kBlurWeights.size(); size = size.halved()) {
    blurs_.emplace_back(size, 2);
  }
}

void Glow::spread(const ReducedHeat& heat, const GlowColours& seen, float amount) {
  const SecondColours* second = seen.second;
  const std::array first_lights = emissions(seen.colours);
  const std::array second_lights = second ? emissions(second->colours) : first_lights;
  sources_.fill([&](int x, int y) {
    const CellHeat cell = heat.cells().row(y)[x];
    const float share = second ? second->share.share(x, y) : 0;
    return mix(first_lights[cell.heat], second_lights[cell.heat], share) * (cell.cover * amount);
  });
  if (seen.tint || seen.coat) {
    for (int row = 0; row < sources_.height(); ++row)
      show_as_seen(sources_.row(row), row, seen, heat);
    sources_.extend_edges();
  }

  soften(sources_, blurs_.front());
  for (std::size_t i = 1; i < blurs_.size(); ++i) shrink(blurs_[i - 1], blurs_[i]);
  // Each sum is kept in units of its widest blur's weight, which the last step takes out.
  for (std::size_t i = blurs_.size() - 1; i-- > 0;) {
    add_enlarged(blurs_[i], kBlurWeights[i] / kBlurWeights.back(), blurs_[i + 1]);
  }
  const std::array parts{&Light::blue, &Light::green, &Light::red};
  for (std::size_t i = 0; i < parts.size(); ++i) {
    channels_[i].fill([&sum = blurs_.front(), part = parts[i]](int x, int y) {
      return on_screen(kBlurWeights.back() * sum.row(y)[x].*part);
    });
  }
}

}  // namespace emberscope
