#include "emberscope/engine/rendering/mirror_fader.hpp"

#include <utility>

#include "emberscope/base/tick.hpp"
#include "emberscope/stages/mirror.hpp"

namespace emberscope {

void MirrorFader::advance(const Field& field, const AnimatedLook& look, float fade_seconds,
                          const UnmirroredFire* words) {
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
  direct_ = mirror_ == kNone && faded_ == 1 && words == nullptr;
  if (direct_) return;

  mirrors()[mirror_.index].reflect(field, reflected_, source_.shift());
  if (faded_ < 1) {
    if (leaving_ != kNone) mirrors()[leaving_.index].reflect(field, scratch_, source_.shift());
    blend(reflected_, leaving_ == kNone ? field : scratch_, 1 - ease(faded_));
  }
  if (words != nullptr) words->overlay(reflected_);
}

void MirrorFader::resize(Size size) {
  reflected_ = Field{size};
  scratch_ = Field{size};
  direct_ = true;
}

}  // namespace emberscope
