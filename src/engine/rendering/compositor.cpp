#include "emberscope/engine/rendering/compositor.hpp"

#include "emberscope/stages/processor.hpp"

namespace emberscope {

void Compositor::begin(Transition transition) {
  if (!leaving_display_) leaving_display_.emplace(size_);
  std::swap(display_, *leaving_display_);
  display_.cut();
  transition_ = std::move(transition);
}

void Compositor::cut() {
  display_.cut();
  transition_.reset();
}

void Compositor::prepare(const SceneLayers& layers, const SceneLayers* leaving,
                         const DisplayTick& tick) {
  if (!transition_) return display_.prepare(layers, tick);
  side_by_side(
      size_, [&] { display_.prepare(layers, tick); },
      [&] { leaving_display_->prepare(*leaving, tick); });
}

void Compositor::move_on() {
  if (transition_ && !transition_->advance()) transition_.reset();
}

void Compositor::resize(Size size) {
  size_ = size;
  display_.resize(size);
  if (transition_) {
    transition_->resize(size);
    leaving_display_->resize(size);
  } else {
    leaving_display_.reset();
  }
}

Composition Compositor::composition(const SceneLayers& layers, const SceneLayers* leaving) const {
  Composition composition{display_.image(layers)};
  if (transition_)
    composition.departure.emplace(transition_->departure(leaving_display_->image(*leaving)));
  return composition;
}

}  // namespace emberscope
