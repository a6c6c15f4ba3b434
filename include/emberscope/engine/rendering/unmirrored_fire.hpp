#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "emberscope/engine/rendering/flame_stage.hpp"
#include "emberscope/engine/rendering/warp_stage.hpp"
#include "emberscope/stages/coat.hpp"
#include "emberscope/stages/stamp.hpp"

namespace emberscope {

/// A shape that gives off heat.
struct HotOutline {
  const Field* outline;
  Rect around;         ///< Has the same middle.
  float heat;          ///< 0 to 1.
  bool stays = false;  ///< All night, so its flames must not fill the screen.
};

/// The flames of words and pictures. The scene's flame and warp move them, but in a field of
/// their own that is shown over the mirror, so that no mirror repeats or reverses them.
class UnmirroredFire {
 public:
  explicit UnmirroredFire(Size size) : size_(size) {}

  /// Once in each tick that burns. It costs nothing once the last flames have died away.
  void advance(const AnimatedLook& scene, const SignalSource& source,
               std::span<const std::optional<HotOutline>> outlines);
  void resize(Size size);

  MessageBurner& words() { return words_; }
  const MessageBurner& words() const { return words_; }

  bool burning() const { return fire_.has_value(); }
  /// Adds the flames, and then the words clear of them. Only while it is burning.
  void overlay(Field& shown) const;
  /// The same over a ground. Dark words keep the ground behind them, and light ones shade it.
  void overlay(CoatPlanes& coat, bool dark_words) const;

 private:
  struct Fire {
    explicit Fire(Size size) : planes(Field{size}), warp(size) {}

    Planes planes;
    FlameStage flame{0};
    WarpStage warp;
    float seconds = 0;  ///< At the scene's pace, wrapping at kTimeWrap.
    float seconds_unfed = 0;
  };

  Size size_;
  MessageBurner words_;
  std::optional<Fire> fire_;
};

}  // namespace emberscope
