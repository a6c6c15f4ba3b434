#include "engine/directing/contrast.hpp"

#include "emberscope/stages/wave.hpp"

namespace emberscope {

float shape_contrast(const Look& a, const Look& b) {
  const auto figure = [](const Look& look) { return waves()[look.wave.mode.index].figure; };
  const auto family = [](const Look& look) {
    return std::tuple{look.material.mode, look.view.mode, look.copies.mode != kNone,
                      has_lit_ground(look)};
  };
  return (family(a) != family(b) ? 0.4F : 0) + (figure(a) != figure(b) ? 0.2F : 0) +
         (a.wave.mode != b.wave.mode ? 0.15F : 0) + (a.warp.mode != b.warp.mode ? 0.15F : 0) +
         (a.mirror != b.mirror ? 0.1F : 0);
}

}  // namespace emberscope
