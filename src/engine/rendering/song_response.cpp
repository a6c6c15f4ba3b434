#include "engine/rendering/song_response.hpp"

namespace emberscope {
namespace {

float quietness(const Look& look, const AudioFrame& audio) {
  return look.song.follow * (1 - audio.intensity) * (1 - 0.6F * audio.build);
}

}  // namespace

void respond_to_song(AnimatedLook& look, const AudioFrame& audio) {
  const float quiet = quietness(look, audio);
  const float build = look.song.follow * audio.build;
  const float drop = look.song.follow * audio.drop_pulse;

  const float still = 1 - 0.6F * look.song.follow * audio.hush;
  const float steady = still * (1 - 0.55F * quiet + 0.35F * build + 0.5F * drop);
  // Where there is little to beat, the movement stays even.
  const float surge = look.song.surge * (1 - 0.7F * quiet);
  look.pace *= steady * (1 + surge * (2.7F * audio.pulse - 0.66F));
  look.zoom += 0.03F * drop * drop * drop - 0.004F * build;
  look.flame.cooling *= steady * (1 + 0.12F * quiet - 0.45F * drop);
  look.doom.cooling = saturate(look.doom.cooling * (1 + 0.3F * quiet - 0.3F * drop));

  look.warmth *= 1 - 0.2F * quiet + 0.15F * drop + 0.07F * surge * audio.pulse;
  look.light = 1 - look.song.dim * (1 - audio.intensity) * (1 - audio.build);
  const float heat = 1 - 0.13F * quiet;
  look.edge.heat = saturate(look.edge.heat * (heat + 0.3F * drop));
  for (PenSettings* pen : {&look.wave.pen, &look.wave2.pen, &look.particles.pen}) {
    pen->heat = saturate(pen->heat * (heat + 0.3F * drop));
    pen->width *= 1 - 0.3F * quiet + 0.7F * drop;
    pen->size *= 1 - 0.08F * quiet - 0.2F * build + 0.25F * drop;
  }
  look.finish.glow *= 1 + 0.4F * build + 0.6F * drop + surge * (0.5F * audio.pulse - 0.1F);
}

float wanted_light(const Look& look, const AudioFrame& audio) {
  return 1 - 0.25F * quietness(look, audio);
}

}  // namespace emberscope
