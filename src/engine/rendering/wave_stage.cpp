#include "emberscope/engine/rendering/wave_stage.hpp"

#include <utility>

#include <cmath>

#include "emberscope/base/tick.hpp"

namespace emberscope {

WaveStage::WaveStage(std::uint64_t seed, double time)
    : time_(time),
      waves_{
          {{{seed, Stream::kWave}}, {{seed, Stream::kSecondWave}}, {{seed, Stream::kParticles}}}} {}

void WaveStage::draw(Field& field, Fluid* air, const AnimatedLook& look,
                     const SignalSource& source) {
  hear(source.audio, look.pace);
  feed_edge(field, look.edge.mode, look.edge.heat, look.facing,
            {heard_, time(), waves_[0].random, look.pace});
  const std::array settings{&look.wave, &look.wave2, &look.particles};
  for (std::size_t i = 0; i < waves_.size(); ++i) {
    RunningWave& wave = waves_[i];
    if (wave.mode != settings[i]->mode) {
      wave.mode = settings[i]->mode;
      wave.drawing = waves()[settings[i]->mode.index].fresh;
    }
    PenSettings held = settings[i]->pen;
    wave.spun = held.spin == 0 ? 0 : fraction(wave.spun + held.spin * look.pace * kTickSeconds);
    held.turn += wave.spun;
    if (waves()[settings[i]->mode.index].entry.name == kFormulaName) {
      wave.formulas.run(settings[i]->formula, source, look.pace, wave.formula_points,
                        [&](std::size_t point) { return formula_point(point); });
    }
    Pen pen{field, held, look.pose(), air};
    wave.drawing(pen, {heard_, time(), wave.random, look.pace, wave.formula_points});
  }
  time_ = std::fmod(time_ + look.pace / double{kTickRate}, kTimeWrap);
}

FormulaPoint WaveStage::formula_point(std::size_t index) const {
  const float along = real(index) / (kWavePoints - 1);
  return {along, heard_.waveform[index], value_at(heard_.spectrum, along)};
}

/// At a slow pace the shapes change slowly too.
void WaveStage::hear(const AudioFrame& audio, float pace) {
  const AudioFrame before = std::exchange(heard_, audio);
  if (pace >= 1) return;
  const auto lag = [&](auto AudioFrame::*shape) {
    std::ranges::transform(before.*shape, audio.*shape, (heard_.*shape).begin(),
                           [share = pace * pace](float old, float fresh) {
                             return std::abs(fresh - old) < 1e-6F ? fresh : mix(old, fresh, share);
                           });
  };
  for (const auto trace : {&AudioFrame::waveform, &AudioFrame::left, &AudioFrame::right})
    lag(trace);
  lag(&AudioFrame::spectrum);
}

}  // namespace emberscope
