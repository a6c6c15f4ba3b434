#include "stages/wave/families.hpp"

namespace emberscope {

std::span<const Wave> waves() {
  static const std::vector<Wave> catalogue = [] {
    std::vector<Wave> all{{{"none", "Draws nothing"}, Figure::kWide, [](Pen&, const Music&) {}}};
    for (auto* family : {scope_waves, spectrum_waves, ring_waves, solid_waves, particle_waves,
                         emitter_waves, figure_waves}) {
      std::ranges::move(family(), std::back_inserter(all));
    }
    return all;
  }();
  return catalogue;
}

}  // namespace emberscope
