#pragma once

#include <array>

#include "emberscope/analysis/audio_frame.hpp"
#include "emberscope/engine/command.hpp"

namespace emberscope {

/// The scenes that the sections of a track have had, while it is heard without a plan.
class TrackLooks {
 public:
  /// Once a tick. What is showing once a section is under way becomes its music's, if that has none
  /// and no other music has this one.
  void note(const HeardSection& section, const DirectedScene& showing) {
    constexpr int kBarsToSettle = 2;
    constexpr int kLastBarToSettle = 5;
    if (section.bars < kBarsToSettle || section.bars > kLastBarToSettle || !showing.scene) return;
    if (!of(section.music).scene && !is_taken(showing.scene)) looks_[section.music] = showing;
  }

  /// Its scene is null if it has had none.
  const DirectedScene& of(int music) const { return looks_[music]; }
  bool is_taken(const SceneRef& scene) const {
    return std::ranges::count(looks_, scene, &DirectedScene::scene) > 0;
  }

 private:
  std::array<DirectedScene, HeardSection::kMostMusics> looks_;
};

}  // namespace emberscope
