#include "emberscope/engine/directing/master.hpp"

#include <cmath>

#include "emberscope/base/tick.hpp"

namespace emberscope {

void Master::follow(const LevelledControls& controls, bool at_once) {
  const MasterSettings& settings = controls.master;
  constexpr float kCalmSpeed = 0.4F;
  constexpr float kCalmReaction = 0.25F;
  const auto glide = [at_once](float& value, float wanted, float seconds) {
    const bool there = at_once || std::abs(wanted - value) < 0.002F;
    value = there ? wanted : mix(value, wanted, kTickSeconds / seconds);
  };
  glide(brightness_, settings.brightness, 0.15F);
  glide(scene_light_, controls.scene_light, 0.15F);
  glide(speed_, settings.speed * (settings.calm ? kCalmSpeed : 1), 0.4F);
  glide(reaction_, settings.reaction * (settings.calm ? kCalmReaction : 1), 0.4F);
}

AudioFrame Master::react_to(const AudioFrame& audio) {
  AudioFrame heard = audio;
  // Only the swing about the mean is scaled, so that a scene gets about as much heat as ever.
  const auto scale_swing = [this](float& level, float& usual) {
    usual = std::abs(level - usual) < 1e-6F ? level : mix(usual, level, kTickSeconds / 1.5F);
    if (reaction_ != 1) level = saturate(mix(usual, level, reaction_));
  };
  for (const auto level : {&AudioFrame::loudness, &AudioFrame::bass, &AudioFrame::mid,
                           &AudioFrame::treble, &AudioFrame::pulse, &AudioFrame::kick,
                           &AudioFrame::snare, &AudioFrame::hat, &AudioFrame::melody}) {
    scale_swing(heard.*level, usual_.*level);
  }
  for (std::size_t band = 0; band < kBands; ++band) {
    scale_swing(heard.spectrum[band], usual_.spectrum[band]);
  }
  if (reaction_ == 1) return heard;

  heard.build = saturate(audio.build * reaction_);
  heard.drop_pulse = saturate(audio.drop_pulse * reaction_);
  // A flat trace would be a ruled line, so some of it is always left.
  const float swing = mix(0.4F, 1.0F, reaction_);
  for (Trace* trace : {&heard.waveform, &heard.left, &heard.right}) {
    for (float& sample : *trace) sample = std::clamp(sample * swing, -1.0F, 1.0F);
  }
  return heard;
}

}  // namespace emberscope
