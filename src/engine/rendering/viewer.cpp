#include "emberscope/engine/rendering/viewer.hpp"

#include "emberscope/base/tick.hpp"
#include "engine/rendering/keep_while.hpp"

namespace emberscope {

void Viewer::advance(const Layer& layer, float mirror_fade, bool still) {
  const Size size = layer.field().size();
  mirror_.advance(layer.field(), layer.look(), mirror_fade);
  move_camera(layer.look(), size, still);

  aim(heat_);
  if (keep_while(!is_direct(), shown_, size)) show(layer.field(), heat_, *shown_);
  const bool dyed = layer.dyes() != nullptr && !is_terrain(viewpoint_.kind);
  if (!keep_while(dyed && !is_direct(), dyes_, size)) return;
  aim(*dyes_);
  for (std::size_t i = 0; i < dyes_->shown.size(); ++i)
    show((*layer.dyes())[i], *dyes_, dyes_->shown[i]);
}

void Viewer::move_camera(const AnimatedLook& look, Size size, bool still) {
  const ViewSettings& view = look.view;
  const float seconds = still ? 0 : look.pace * kTickSeconds;
  spun_ = view.spin == 0 ? 0 : fraction(spun_ + view.spin * seconds);
  travelled_ = view.travel == 0 ? 0 : 2 * fraction((travelled_ + view.travel * seconds) / 2);

  const float turn = is_terrain(view.kind()) ? 0 : view.turn + spun_;
  // Our sine is a little under 1 at a quarter turn, which would blur a picture that is only
  // flipped.
  const Vec2 way = polar(1, -turn);
  const Vec2 right = way * (1 / (length(way) * view.zoom));
  // A flat view's aim turns with a steered flame, so that it keeps the same edge out of sight.
  const Pose pose{view.kind() == ViewKind::kFlat ? look.facing : 0};
  viewpoint_ = {
      view.kind(),
      {pose.on_screen({view.x, view.y}, size), right * (view.flip ? -1.0F : 1.0F), across(right)},
      travelled_,
      view.fog,
      view.height,
      look.finish.lamp};
}

void Viewer::aim(Optics& optics) const {
  const Size size = optics.reflection.shown.size();
  if (!is_resampled()) return optics.lens.reset();
  if (viewpoint_.is_zoom()) return map_view(viewpoint_, size, optics.zoom);
  if (!optics.lens) optics.lens.emplace(size);
  map_view(viewpoint_, size, optics.lens->map);
}

void Viewer::show(const Field& plane, Optics& optics, Field& to) const {
  const Field& mirrored = mirror_.reflect(plane, optics.reflection);
  if (!is_resampled()) return std::swap(to, optics.reflection.shown);
  if (viewpoint_.is_zoom() || !optics.lens) return optics.zoom.show(mirrored, to);
  optics.lens->pyramid.build(mirrored, optics.lens->map.levels());
  resample(optics.lens->pyramid, to, optics.lens->map);
}

void Viewer::resize(Size size) {
  heat_ = Optics{size};
  shown_.reset();
  dyes_.reset();
}

const Field& Viewer::heat(const Layer& layer) const { return shown_ ? *shown_ : layer.field(); }

const Dyes* Viewer::dyes(const Layer& layer) const {
  if (is_terrain(viewpoint_.kind)) return nullptr;
  return dyes_ ? &dyes_->shown : layer.dyes();
}

}  // namespace emberscope
