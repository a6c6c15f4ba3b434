#pragma once

#include "emberscope/engine/rendering/source_finder.hpp"
#include "emberscope/stages/catalogue.hpp"

namespace emberscope {

/// Which mirror a layer is shown in, with a cross-fade when that changes.
class MirrorFader {
 public:
  /// Room for one plane's reflection.
  struct Reflection {
    explicit Reflection(Size size) : shown(size), scratch(size) {}

    Field shown;
    Field scratch;
  };

  /// Once a tick.
  void advance(const Field& field, const AnimatedLook& look, float fade_seconds);

  /// Whether a field is shown as it is, which spares a copy.
  bool is_direct() const { return mirror_ == kNone && faded_ == 1; }
  /// The field or one of its dyes, as the mirror shows it: `plane` itself, or `room.shown`.
  const Field& reflect(const Field& plane, Reflection& room) const;

 private:
  SourceFinder source_;
  Mode mirror_;
  Mode leaving_;
  float faded_ = 1;
};

}  // namespace emberscope
