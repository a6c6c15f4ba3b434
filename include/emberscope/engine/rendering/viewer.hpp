#pragma once

#include <optional>

#include "emberscope/engine/rendering/layer.hpp"
#include "emberscope/engine/rendering/mirror_fader.hpp"
#include "emberscope/stages/resample.hpp"
#include "emberscope/stages/view.hpp"

namespace emberscope {

/// A layer as the eye meets it: in its mirror, and then through its camera.
class Viewer {
 public:
  explicit Viewer(Size size) : heat_(size) {}

  /// Once a tick. If `still`, only a fade goes on.
  void advance(const Layer& layer, float mirror_fade, bool still);
  /// The camera's spin and travel start again.
  void cut() { spun_ = travelled_ = 0; }
  /// `advance` must follow.
  void resize(Size size);

  /// For a terrain, this is the mirrored field. `layer` is the one last advanced with.
  const Field& heat(const Layer& layer) const;
  /// Null if it has none, or is a terrain.
  const Dyes* dyes(const Layer& layer) const;
  const Viewpoint& viewpoint() const { return viewpoint_; }

 private:
  /// What it takes to show planes of one size.
  struct Optics {
    explicit Optics(Size size) : reflection(size), zoom(size) {}

    struct Lens {
      explicit Lens(Size size) : pyramid(size), map(size) {}

      Pyramid pyramid;
      SourceMap map;
    };

    MirrorFader::Reflection reflection;
    std::optional<Lens> lens;
    Zoom zoom;  ///< In place of the lens, where that is enough.
  };

  struct DyeOptics : Optics {
    explicit DyeOptics(Size size) : Optics(size.halved()), shown(no_dyes(size)) {}

    Dyes shown;
  };

  void move_camera(const AnimatedLook& look, Size size, bool still);
  void aim(Optics& optics) const;
  void show(const Field& plane, Optics& optics, Field& to) const;
  bool is_resampled() const { return !viewpoint_.is_direct() && !is_terrain(viewpoint_.kind); }
  bool is_direct() const { return mirror_.is_direct() && !is_resampled(); }

  MirrorFader mirror_;
  float spun_ = 0;  ///< Turns.
  float travelled_ = 0;
  Viewpoint viewpoint_;
  Optics heat_;
  std::optional<Field> shown_;
  std::optional<DyeOptics> dyes_;
};

}  // namespace emberscope
