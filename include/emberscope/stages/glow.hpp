#pragma once

#include <array>
#include <vector>

#include "emberscope/stages/coat.hpp"
#include "emberscope/stages/dye.hpp"
#include "emberscope/stages/light.hpp"
#include "emberscope/stages/reduced_heat.hpp"
#include "emberscope/stages/smooth_map.hpp"

namespace emberscope {

/// A second palette, and how fully it takes over at each half-size pixel.
struct SecondColours {
  const Colours& colours;
  const SmoothMap& share;
};

/// What gives the heat its colour. Each pointer may be null.
struct GlowColours {
  const Field& heat;  ///< At full size.
  const Colours& colours;
  const SecondColours* second = nullptr;
  const Tint* tint = nullptr;
  const Coat* coat = nullptr;
};

/// The light that spills from a picture's bright parts, blurred at several widths.
class Glow {
 public:
  explicit Glow(Size picture);

  /// `heat` has found its cells.
  void spread(const ReducedHeat& heat, const GlowColours& seen, float amount);

  /// Blue, green and red, as on screen, for each half-size pixel.
  const std::array<SmoothMap, 3>& channels() const { return channels_; }

 private:
  Plane<Light> sources_;
  std::vector<Plane<Light>> blurs_;  ///< The first has the cells' size, and each next one half.
  std::array<SmoothMap, 3> channels_;
};

}  // namespace emberscope
