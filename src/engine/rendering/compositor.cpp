#include "emberscope/engine/rendering/compositor.hpp"

namespace emberscope {

void Compositor::begin(Transition transition) {
  if (!leaving_view_) leaving_view_.emplace(size_);
  std::swap(view_, *leaving_view_);
  view_.cut();
  transition_ = std::move(transition);
}

void Compositor::cut() {
  view_.cut();
  transition_.reset();
}

void Compositor::prepare(const SceneLayers& layers, const SceneLayers* leaving,
                         const ViewTick& tick) {
  view_.prepare(layers, tick);
  if (transition_) leaving_view_->prepare(*leaving, tick);
}

void Compositor::move_on() {
  if (transition_ && !transition_->advance()) transition_.reset();
}

void Compositor::resize(Size size) {
  size_ = size;
  view_.resize(size);
  if (transition_) {
    transition_->resize(size);
    leaving_view_->resize(size);
  } else {
    leaving_view_.reset();
  }
}

Composition Compositor::composition(const SceneLayers& layers, const SceneLayers* leaving) const {
  Composition composition{view_.image(layers)};
  if (transition_)
    composition.departure.emplace(transition_->departure(leaving_view_->image(*leaving)));
  return composition;
}

}  // namespace emberscope
