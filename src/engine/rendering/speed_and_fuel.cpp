#include "emberscope/engine/rendering/speed_and_fuel.hpp"

#include <algorithm>

namespace emberscope {

void SpeedAndFuel::apply(AnimatedLook& look) const {
  look.speed = speed;
  look.pace *= speed;
  look.zoom *= speed;
  look.flame.cooling *= speed;
  look.flame.reach = std::min(look.flame.reach * speed, kLongestReach);
  look.palette.cycle *= speed;
  for (float* heat : {&look.wave.pen.heat, &look.wave2.pen.heat, &look.particles.pen.heat,
                      &look.edge.heat, &look.drums.heat, &look.dye.pour, &look.reaction.fill}) {
    *heat *= fuel;
  }
}

}  // namespace emberscope
