#include "stages/wave/families.hpp"

namespace emberscope {
namespace {

void formula_line(Pen& pen, const Music& music) {
  // A stranger's formula could scribble over the whole screen many times a tick.
  float length_left = 60;
  const auto mark = [&](std::size_t i) {
    return Mark{music.formula[i], strength(music.audio.waveform[i], music.audio)};
  };
  for (std::size_t i = 1; i < music.formula.size() && length_left > 0; ++i) {
    pen.line(mark(i - 1), mark(i));
    length_left -= std::min(length(music.formula[i] - music.formula[i - 1]), 4.0F);
  }
}

}  // namespace

std::span<const Wave> waves() {
  static const std::vector<Wave> catalogue = [] {
    std::vector<Wave> all{{{"none", "Draws nothing"}, Figure::kWide, [](Pen&, const Music&) {}}};
    for (auto* family : {scope_waves, spectrum_waves, ring_waves, solid_waves, particle_waves,
                         emitter_waves, figure_waves, part_waves, fire_waves}) {
      std::ranges::move(family(), std::back_inserter(all));
    }
    all.push_back(
        {{"formula", "Your own, typed as wave.fx and wave.fy"}, Figure::kUnknown, formula_line});
    return all;
  }();
  return catalogue;
}

}  // namespace emberscope
