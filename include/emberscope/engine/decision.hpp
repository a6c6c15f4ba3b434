#pragma once

#include <cstdint>
#include <optional>

#include "emberscope/analysis/audio_frame.hpp"
#include "emberscope/engine/rendering/speed_and_fuel.hpp"
#include "emberscope/model/settings/show_settings.hpp"
#include "emberscope/stages/transition.hpp"

namespace emberscope {

/// What starts to show in a tick. A null one takes away what is showing.
struct Announcement {
  std::optional<StampRef> words;
  std::optional<ArtworkRef> cover;
  std::optional<ArtworkRef> photo;
};

/// How a new scene comes in.
struct SceneStart {
  TransitionStyle style;
  int ticks;
};

/// What the conductor has decided for one tick, and the pipeline is to draw.
struct Decision {
  const ShowSettings& settings;
  std::int64_t tick = 0;
  std::optional<SceneStart> new_scene;
  Announcement announcement;
  std::optional<AudioFrame> heard;  ///< As the scenes are to hear it. Nothing, while paused.
  SpeedAndFuel speed_and_fuel;
  float scene_light = 1;  ///< Leaves photos and words as they are.
  float brightness = 1;
  bool single_step = false;  ///< The lab's.
  bool resting = false;      ///< The picture is black, and nothing is drawn.
};

/// All that the conductor learns of what was drawn. Neither depends on a palette or a mirror.
struct PipelineReport {
  float mean_heat;  ///< Of the front layer.
  StampRef words;   ///< Those that are burning, if any.
};

}  // namespace emberscope
