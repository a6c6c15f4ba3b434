// The waveform, from one side of the screen to the other.

#include "stages/wave/families.hpp"

namespace emberscope {
namespace {

float span_x(const Pen& pen, float share) { return (2 * share - 1) * pen.extent().x; }

void trace_line(Pen& pen, const Trace& trace, const AudioFrame& audio, float y, float swing) {
  const auto place = [&](float share) {
    const float sample = value_at(trace, share);
    return Mark{{span_x(pen, share), y + swing * sample}, strength(sample, audio)};
  };
  pen.curve(kWavePoints - 1, place, 1 + audio.pulse);
}

void scope(Pen& pen, const Music& music) {
  trace_line(pen, music.audio.waveform, music.audio, 0, 0.45F);
}

void stereo(Pen& pen, const Music& music) {
  trace_line(pen, music.audio.left, music.audio, 0.35F, 0.3F);
  trace_line(pen, music.audio.right, music.audio, -0.35F, -0.3F);
}

void beads(Pen& pen, const Music& music) {
  constexpr int kBeads = 48;
  for (int i = 0; i < kBeads; ++i) {
    const float share = (real(i) + 0.5F) / kBeads;
    const float sample = value_at(music.audio.waveform, share);
    pen.dot({{span_x(pen, share), 0.55F * sample}, strength(sample, music.audio)},
            1.8F + 3 * std::abs(sample) + 2 * music.audio.pulse);
  }
}

void filled(Pen& pen, const Music& music) {
  constexpr int kColumns = 160;
  for (int i = 0; i <= kColumns; ++i) {
    const float share = real(i) / kColumns;
    const float sample = value_at(music.audio.waveform, share);
    const float x = span_x(pen, share);
    pen.bar({{x, 0}, 1}, {{x, 0.45F * sample}, strength(sample, music.audio) - 0.3F},
            1.3F * pen.extent().x / kColumns);
  }
}

void braid(Pen& pen, const Music& music) {
  const AudioFrame& audio = music.audio;
  for (const float strand : {0.0F, 1.0F / 3, 2.0F / 3}) {
    pen.take_dye(kDyes * strand);
    pen.curve(128, [&](float share) {
      const float twist = 1.5F * share + strand + 0.2F * music.time;
      const float swell = 0.08F + 0.25F * audio.loudness + 0.2F * audio.pulse;
      const float y = swell * sine(twist) + 0.12F * looped(audio.waveform, 0.6F * share + strand);
      return Mark{{span_x(pen, share), y}, 0.5F + 0.5F * cosine(twist) + 0.4F * audio.pulse};
    });
  }
}

void steps(Pen& pen, const Music& music) {
  constexpr int kSteps = 24;
  const auto place = [&](float share) {
    const int corner = round_to_int(share * (2 * kSteps - 1));
    const int step = corner / 2;
    const float sample = value_at(music.audio.waveform, real(step) / kSteps);
    return Mark{{span_x(pen, real(step + corner % 2) / kSteps), 0.1F * nearest(6 * sample)},
                strength(sample, music.audio)};
  };
  pen.curve(2 * kSteps - 1, place, 1.2F + music.audio.pulse);
}

}  // namespace

std::vector<Wave> scope_waves() {
  return {
      {{"scope", "The waveform as one line"}, Figure::kWide, scope},
      {{"stereo", "The left channel above, the right below"}, Figure::kWide, stereo},
      {{"beads", "The waveform as a string of dots"}, Figure::kWide, beads},
      {{"filled", "The waveform as a solid shape"}, Figure::kWide, filled},
      {{"braid", "Three strands that twist around each other"}, Figure::kWide, braid},
      {{"steps", "The waveform squared off into stairs"}, Figure::kWide, steps},
  };
}

}  // namespace emberscope
