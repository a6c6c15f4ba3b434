#include "emberscope/engine/rendering/mirror_fader.hpp"

#include <utility>

#include "emberscope/base/tick.hpp"
#include "emberscope/stages/mirror.hpp"

namespace emberscope {

void MirrorFader::advance(const Field& field, const AnimatedLook& look, float fade_seconds) {
  const Mode mirror = look.mirror;
  if (fade_seconds == 0 && !look.adapted) source_ = {};
  source_.observe(field, look);
  // Only two mirrors can be mixed, so a fade under way is hurried to its end before the next
  // begins.
  if (mirror != mirror_ && faded_ < 1) faded_ = faded_further(faded_, fade_seconds / 3);
  if (mirror != mirror_ && faded_ == 1) {
    leaving_ = std::exchange(mirror_, mirror);
    faded_ = 0;
  }
  faded_ = faded_further(faded_, fade_seconds);
}

const Field& MirrorFader::reflect(const Field& plane, Reflection& room) const {
  if (is_direct()) return plane;
  mirrors()[mirror_.index].reflect(plane, room.shown, source_.shift());
  if (faded_ < 1) {
    if (leaving_ != kNone) mirrors()[leaving_.index].reflect(plane, room.scratch, source_.shift());
    blend(room.shown, leaving_ == kNone ? plane : room.scratch, 1 - ease(faded_));
  }
  return room.shown;
}

}  // namespace emberscope
