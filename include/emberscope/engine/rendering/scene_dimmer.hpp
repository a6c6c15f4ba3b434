#pragma once

#include <array>

#include "emberscope/stages/compose.hpp"

namespace emberscope {

/// Dims the scene as the director asks, but not until it is nearly black. A sparse scene is dark
/// in a quiet passage already.
class SceneDimmer {
 public:
  explicit SceneDimmer(Size size);

  /// Once a tick. `light` is what is asked for, and `dying_away` lets a song's end fade further.
  void follow(const Composition& undimmed, float light, float dying_away);
  void resize(Size size);

  /// For Composition::scene_gain.
  std::uint16_t gain() const { return gain_; }

 private:
  static constexpr int kRows = 16;

  std::array<int, kRows> rows_{};
  Picture strips_;
  float least_light_ = 0;
  std::uint16_t gain_ = kFullGain;
};

}  // namespace emberscope
