#pragma once

#include <functional>
#include <memory>

#include "emberscope/base/path.hpp"
#include "emberscope/engine/planning/plan.hpp"
#include "emberscope/engine/rendering/flame_stage.hpp"
#include "emberscope/model/scene/library.hpp"

namespace emberscope {

using PictureRef = std::shared_ptr<const Picture>;

/// What there is of a file's plan.
struct TrackPlan {
  PlanRef plan;
  bool pending = false;  ///< The file is still being listened through.
  bool edited = false;
  bool has_cover = false;
};

/// What goes with a Snapshot, and is too large or too slow to be in one. It lasts for one frame.
struct Pictures {
  /// Colours the show's picture, at the snapshot's size.
  std::function<void(PictureView)> paint;
  const Field& field;
  /// What the flame of the lab's next step will do at a pixel.
  std::function<Forecast(int x, int y)> forecast;
  /// Null until it has been rendered, which asking sets off.
  std::function<PictureRef(const SceneRef&)> thumbnail;
  /// The same for a choice of a kPictured setting.
  std::function<PictureRef(const Setting&, Mode)> sample;
  /// The same for a PlayerStatus's cover.
  std::function<PictureRef(const Path&)> cover;
  /// Asking has the file listened through.
  std::function<TrackPlan(const Path&)> plan;
};

}  // namespace emberscope
