#pragma once

#include "ui/controls/panel.hpp"

namespace emberscope {

/// The music of the next video: the one that is chosen, or else the queue's, or else the demo.
struct ClipMusic {
  Path path;
  std::string title = "Built-in music";
  std::string artist;
  std::optional<double> seconds;  ///< Where the queue is in it.
  TrackPlan planned;
  bool has_lyrics = false;  ///< It is only known while the track plays.
};

ClipMusic clip_music(const Panel& panel);

/// In seconds.
struct TimeRange {
  double start = 0;
  double end = 0;

  double length() const { return end - start; }
};

/// What the host has asked of the next video.
struct VideoForm {
  enum class Part { kWhole, kBest15, kBest30, kLoop, kDragged };

  Part part = Part::kWhole;
  TimeRange dragged;              ///< A loop starts there too.
  Path dragged_in;                ///< The track.
  std::optional<TimeRange> held;  ///< What was marked when the last drag began.
  std::size_t loop = 1;           ///< A place in kLoopBars.
  VideoType type = VideoType::kMp4;
  bool holds_scene = false;
  VideoShape shape = VideoShape::kWide;
  Quality quality = Quality::kGood;
  bool title_card = false;
  bool cover = false;
  bool end_card = false;
  bool lyrics = false;
  bool fades = true;
  bool limits_flashes = true;  ///< Turned off for one video at a time.
  std::string title;

  /// Nothing, for the whole. A loop's is near to what it will be.
  std::optional<TimeRange> range_in(const ClipMusic& music) const;
  MakeClip request_for(const ClipMusic& music) const;
};

inline constexpr std::array kLoopBars{2, 4, 8};

}  // namespace emberscope
