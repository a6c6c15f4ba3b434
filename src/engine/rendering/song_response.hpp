#pragma once

#include "emberscope/analysis/audio_frame.hpp"
#include "emberscope/engine/rendering/animated_look.hpp"

namespace emberscope {

/// Applies song.follow and song.surge: quiet passages are slower, darker and sparser, a build-up
/// draws the picture in, a drop throws it out, and movement comes on the beat.
void respond_to_song(AnimatedLook& look, const AudioFrame& audio);

/// The share of its full light that a look is meant to have now, from three quarters to 1.
float wanted_light(const Look& look, const AudioFrame& audio);

}  // namespace emberscope
