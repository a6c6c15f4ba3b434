#include "engine/directing/levelling.hpp"

namespace emberscope {

LevelledControls levelled(const ShowSettings& settings, const Activity& activity, float size,
                          const AudioFrame& audio) {
  const float fullness = audio.fullness * (1 - 0.7F * audio.hush) + 0.25F * audio.drop_pulse;
  // Both are in doublings, against what the scene does by itself.
  const float motion = std::log2(size * kUsualActivity.motion / (activity.motion + 1e-3F)) +
                       3.6F * (fullness - 0.55F) + 1.5F * (settings.director.wildness - 0.5F);
  const float light =
      std::log2(size * kUsualActivity.light / (activity.light + 1e-3F)) + 3.2F * (fullness - 0.55F);

  MasterSettings master = settings.master;
  // Calm has slowed it already.
  if (!master.calm) {
    master.speed *= std::clamp(std::exp2(0.8F * motion), 0.28F, 2.0F);
    master.reaction *= std::clamp(std::exp2(0.3F * motion), 0.4F, 1.35F);
  }
  return {master, std::clamp(std::exp2(0.5F * light), 0.5F, 1.0F) * (1 - 0.8F * audio.dying_away)};
}

}  // namespace emberscope
