#include "emberscope/engine/rendering/wave_stage.hpp"

#include <utility>

#include <cmath>

#include "emberscope/base/tick.hpp"

namespace emberscope {

WaveStage::WaveStage(std::uint64_t seed, double time)
    : time_(time),
      waves_{{{{seed, Stream::kWave}},
              {{seed, Stream::kSecondWave}},
              {{seed, Stream::kParticles}},
              {{seed, Stream::kSnare}},
              {{seed, Stream::kHat}}}} {}

void WaveStage::draw(Planes& planes, Fluid* air, const AnimatedLook& look,
                     const SignalSource& source) {
  hear(source.audio, look.pace);
  if (look.dye.picture) {
    poured_.place(look.dye.picture, {.size = 0.8F}, planes.heat.size().halved());
    pour(*poured_.picture(), look.dye.pour, planes.heat, *planes.dyes());
  }
  feed_edge(planes.heat, look.edge.mode, look.edge.heat, look.facing,
            {heard_, time(), waves_[0].random, look.pace});

  const Sheet sheet{planes, air, look, source};
  const auto marks = [&](Mode mode, float dye) {
    return WaveSettings{
        mode,
        {.width = look.drums.size, .heat = look.drums.heat, .table = kPeaksTable, .dye = dye},
        look.wave.formula};
  };
  run(waves_[0], waves(), look.wave, sheet);
  run(waves_[1], waves(), look.wave2, sheet);
  run(waves_[2], waves(), look.particles, sheet);
  run(waves_[3], snare_marks(), marks(look.drums.snare, 1), sheet);
  run(waves_[4], hat_marks(), marks(look.drums.hat, 2), sheet);
  time_ = std::fmod(time_ + look.pace / double{kTickRate}, kTimeWrap);
}

void WaveStage::run(RunningWave& wave, std::span<const Wave> catalogue,
                    const WaveSettings& settings, const Sheet& sheet) {
  const AnimatedLook& look = sheet.look;
  const Wave& chosen = catalogue[settings.mode.index];
  if (std::exchange(wave.mode, settings.mode) != settings.mode) wave.drawing = chosen.fresh;
  PenSettings held = settings.pen;
  wave.spun = held.spin == 0 ? 0 : fraction(wave.spun + held.spin * look.pace * kTickSeconds);
  held.turn += wave.spun;
  if (chosen.entry.name == kFormulaName) {
    wave.formulas.run(settings.formula, sheet.source, look.pace, wave.formula_points,
                      [&](std::size_t point) { return formula_point(point); });
  }
  // Under a picture the dyes are its colours, which the waves leave alone.
  Pen pen{sheet.planes.heat, held, look.pose(), sheet.air,
          look.dye.picture ? nullptr : sheet.planes.dyes()};
  wave.drawing(pen, {heard_, time(), wave.random, look.pace, wave.formula_points});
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
