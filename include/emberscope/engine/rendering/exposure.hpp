#pragma once

#include "emberscope/engine/rendering/animated_look.hpp"

namespace emberscope {

/// A field whose mean heat is no more than this looks switched off, and one above this washed out.
constexpr float kColdField = 0.025F;
constexpr float kWashedOutField = 0.78F;

/// Steers a layer's cooling and heat so that its field is neither cold nor washed out. It does
/// nothing to a field in between, so a composed scene keeps its character.
class Exposure {
 public:
  /// A scene that starts on another's heat is kept from letting it go before it has built up its
  /// own.
  explicit Exposure(float inherited_heat = 0);

  /// Once a tick. `fill` and `wanted` scale the coldest that is let be: the first for the scene,
  /// the second for a quiet passage, which is to be darker too.
  void observe(float mean_heat, float fill, float wanted, const AudioFrame& audio);
  void apply(AnimatedLook& look) const;

 private:
  float inherited_heat_;  ///< Dies away.
  float mean_heat_;
  float presence_ = 1;
  float wanted_ = 1;
  // Both in stops, each of which halves the cooling.
  float error_ = 0;  ///< Acts at once, and is gone as soon as the field is in range.
  float settled_ = 0;
};

}  // namespace emberscope
