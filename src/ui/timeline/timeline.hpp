#pragma once

#include "ui/panels/scene_search.hpp"
#include "ui/timeline/time_axis.hpp"

namespace emberscope {

/// A song's plan over its waveform, across the bottom of the window while the Video panel is open.
class Timeline {
 public:
  /// 0 if the window is too small for it.
  static float height();

  void draw(const Panel& panel, VideoForm& form, const Box& box);

 private:
  void draw_song(const Panel& panel, VideoForm& form, const ClipMusic& music);
  void draw_tools(const Panel& panel, const ClipMusic& music);
  void draw_blocks(const Panel& panel, const ClipMusic& music, const TimeAxis& axis);
  void draw_scene_picker(const Panel& panel, const ClipMusic& music);
  /// The wheel zooms, and moves sideways with Shift.
  void follow_wheel(const TimeAxis& axis, double song_seconds);

  Path track_;
  TimeRange shown_;
  std::optional<std::size_t> chosen_;  ///< Without one, the tools are for the block that plays.
  std::size_t block_ = 0;              ///< The one that they are for.
  bool wants_picker_ = false;
  SceneSearch search_;
};

/// Plays the track from there, and shows what its plan has.
void play_from(const Panel& panel, const ClipMusic& music, double seconds);

/// A click on it plays from there, and a drag marks the part to make a video of.
void draw_waveform(const Panel& panel, VideoForm& form, const ClipMusic& music,
                   const TimeAxis& axis);

}  // namespace emberscope
