#pragma once

#include "emberscope/analysis/audio_frame.hpp"
#include "emberscope/model/settings/show_settings.hpp"

namespace emberscope {

struct LevelledControls {
  MasterSettings master;
  float scene_light = 1;  ///< Dims the scene, and no photo or words.
};

/// The master controls as they act. Each glides to its setting, and calm lowers two of them.
class Master {
 public:
  /// Once a tick.
  void follow(const LevelledControls& controls, bool at_once);
  /// The music as the scenes are to hear it. Once a tick, unless the fire is paused.
  AudioFrame react_to(const AudioFrame& audio);

  float brightness() const { return brightness_; }
  float scene_light() const { return scene_light_; }
  float speed() const { return speed_; }

 private:
  float brightness_ = 1;
  float scene_light_ = 1;
  float speed_ = 1;
  float reaction_ = 1;
  AudioFrame usual_;  ///< Each level's mean over the last second or two.
};

}  // namespace emberscope
