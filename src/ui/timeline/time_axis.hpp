#pragma once

#include "ui/timeline/video_form.hpp"

namespace emberscope {

/// Lays a stretch of a song across a box.
struct TimeAxis {
  Box box;
  TimeRange shown;

  float x_of(double seconds) const {
    return box.corner.x + box.size.x * real((seconds - shown.start) / shown.length());
  }
  double seconds_at(float x) const {
    return shown.start + shown.length() * saturate((x - box.corner.x) / box.size.x);
  }
  double seconds_at_mouse() const { return seconds_at(ImGui::GetIO().MousePos.x); }
  /// The part of the box that a range has. It is empty if that is out of sight.
  Box box_of(TimeRange range) const {
    const auto within = [&](double seconds) {
      return std::clamp(nearest(x_of(seconds)), box.corner.x, box.end().x);
    };
    return {{within(range.start), box.corner.y},
            {within(range.end) - within(range.start), box.size.y}};
  }
};

}  // namespace emberscope
