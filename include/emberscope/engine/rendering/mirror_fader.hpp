#pragma once

#include "emberscope/engine/rendering/source_finder.hpp"
#include "emberscope/engine/rendering/unmirrored_fire.hpp"
#include "emberscope/stages/catalogue.hpp"

namespace emberscope {

/// A field as it is shown: mirrored, with a cross-fade when the mirror changes, and under any
/// words.
class MirrorFader {
 public:
  explicit MirrorFader(Size size) : reflected_(size), scratch_(size) {}

  /// Once a tick. `words` may be null.
  void advance(const Field& field, const AnimatedLook& look, float fade_seconds,
               const UnmirroredFire* words);
  void resize(Size size);

  /// `field` is the one last advanced with.
  const Field& shown(const Field& field) const { return direct_ ? field : reflected_; }

 private:
  Field reflected_;
  Field scratch_;
  bool direct_ = true;  ///< Whether the field is shown as it is, which spares a copy.
  SourceFinder source_;
  Mode mirror_;
  Mode leaving_;
  float faded_ = 1;
};

}  // namespace emberscope
