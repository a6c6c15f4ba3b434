#pragma once

#include <memory>
#include <optional>

#include "emberscope/base/latest.hpp"
#include "emberscope/base/math.hpp"

namespace emberscope {

/// What a scene was measured to do while a whole band plays.
struct Activity {
  float motion = 0;  ///< How far a part of the picture changes in brightness, a second.
  float light = 0;   ///< The mean brightness, 0 to 1.
  Vec2 colour;       ///< Its mean place on the colour wheel: 0 long if grey, and 1 if one pure hue.

  bool operator==(const Activity&) const = default;
};

/// About that of the middle one of the built-in scenes.
constexpr Activity kUsualActivity{.motion = 0.42F, .light = 0.17F};

/// From 0, gentle, to 1, wild: mostly by its motion, and the rest by its light. The usual is a
/// half.
float energy_of(const Activity& activity);

/// In turns from red.
inline float hue_of(Vec2 colour) { return std::atan2(colour.y, colour.x) / kTau; }

/// Empty until its scene has been measured, which any thread may do. Copies of the scene share it,
/// and it is no part of their value.
class MeasuredActivity {
 public:
  std::optional<Activity> get() const { return shared_->get(); }
  void set(const Activity& activity) const { shared_->set(activity); }

  bool operator==(const MeasuredActivity& /*other*/) const { return true; }

 private:
  using Shared = Latest<std::optional<Activity>>;

  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

}  // namespace emberscope
