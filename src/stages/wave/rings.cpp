// Figures around a centre.

#include "stages/wave/families.hpp"

namespace emberscope {
namespace {

void halo(Pen& pen, const Music& music) {
  const AudioFrame& audio = music.audio;
  const auto place = [&](float turns) {
    const float sample = looped(audio.waveform, turns);
    return Mark{polar(0.4F + 0.17F * sample + 0.12F * audio.pulse, turns), strength(sample, audio)};
  };
  pen.curve(220, place, 1 + audio.pulse);
}

void rose(Pen& pen, const Music& music) {
  constexpr float kPetals = 7;
  const AudioFrame& audio = music.audio;
  pen.curve(252, [&](float turns) {
    const float petal = std::abs(sine(turns * kPetals / 2));
    const float sample = looped(audio.waveform, turns);
    const float reach = 0.22F + 0.2F * audio.loudness + 0.2F * audio.pulse + 0.05F * sample;
    return Mark{polar(0.14F + reach * petal, turns + 0.03F * music.time),
                0.5F * petal + audio.pulse};
  });
}

void star(Pen& pen, const Music& music) {
  const AudioFrame& audio = music.audio;
  const auto place = [&](float share) {
    const bool tip = round_to_int(share * 10) % 2 == 0;
    const float radius =
        tip ? 0.35F + 0.15F * audio.bass + 0.25F * audio.pulse : 0.14F + 0.1F * audio.mid;
    return Mark{polar(radius, share + 0.25F + 0.04F * music.time),
                (tip ? 0.6F : 0.2F) + audio.pulse};
  };
  pen.curve(10, place, 1.3F + audio.pulse);
}

void coil(Pen& pen, const Music& music) {
  const AudioFrame& audio = music.audio;
  pen.curve(kWavePoints - 1, [&](float share) {
    const float sample = value_at(audio.waveform, share);
    const float radius = share * (0.65F + 0.15F * audio.pulse + 0.12F * sample);
    return Mark{polar(radius, 2.5F * share - 0.25F * music.time), strength(sample, audio)};
  });
}

void lissajous(Pen& pen, const Music& music) {
  const AudioFrame& audio = music.audio;
  pen.curve(240, [&](float turns) {
    const float size = 0.35F + 0.2F * audio.loudness + 0.2F * audio.pulse;
    const Vec2 knot{1.3F * sine(3 * turns + 0.07F * music.time), sine(2 * turns)};
    const Vec2 tremor{looped(audio.left, turns), looped(audio.right, turns + 0.02F)};
    return Mark{knot * size + tremor * 0.05F, strength(tremor.x, audio)};
  });
}

void orbit(Pen& pen, const Music& music) {
  constexpr float kLag = 0.06F;  // Opens a mono signal, which would be one diagonal, into loops.
  const AudioFrame& audio = music.audio;
  pen.curve(230, [&](float share) {
    const float at = share * (1 - kLag);
    const Vec2 point{value_at(audio.left, at), value_at(audio.right, at + kLag)};
    return Mark{turned(point, 0.05F * music.time) * (0.75F + 0.2F * audio.pulse),
                strength(0.7F * length(point), audio)};
  });
}

void spirograph(Pen& pen, const Music& music) {
  const AudioFrame& audio = music.audio;
  pen.curve(288, [&](float turns) {
    const Vec2 wheel = polar(0.3F + 0.14F * audio.pulse, turns + 0.02F * music.time);
    const Vec2 arm = polar(0.08F + 0.17F * audio.bass, -5 * turns - 0.1F * music.time);
    const Vec2 finger = polar(0.06F * audio.treble, 13 * turns);
    return Mark{wheel + arm + finger, 0.4F + 0.3F * cosine(6 * turns) + audio.pulse};
  });
}

void pinwheel(Pen& pen, const Music& music) {
  constexpr int kArms = 5;
  const AudioFrame& audio = music.audio;
  for (int arm = 0; arm < kArms; ++arm) {
    const auto place = [&](float share) {
      const float sample = value_at(audio.waveform, 0.4F * share);
      const Vec2 point{0.06F + share * (0.55F + 0.2F * audio.pulse), 0.2F * share * sample};
      return Mark{turned(point, real(arm) / kArms + 0.12F * music.time), strength(sample, audio)};
    };
    pen.take_dye(real(arm));
    pen.curve(48, place, 1.2F + audio.pulse);
  }
}

/// Each beat sends out a ring.
class Shocks {
 public:
  void operator()(Pen& pen, const Music& music) {
    if (music.audio.beat) {
      std::ranges::rotate(rings_, rings_.end() - 1);
      rings_.front() = {0.1F, music.audio.pulse};
    }
    for (Ring& ring : rings_) {
      if (ring.force < 0.15F) continue;
      ring = {ring.radius + (0.012F + 0.022F * ring.force) * music.pace,
              ring.force * (1 - 0.035F * music.pace)};
      circle(pen, music.audio, ring);
    }
    circle(pen, music.audio, {0.06F + 0.1F * music.audio.loudness, 0.6F});
  }

 private:
  struct Ring {
    float radius = 0;
    float force = 0;
  };

  static void circle(Pen& pen, const AudioFrame& audio, Ring ring) {
    const auto place = [&](float turns) {
      const float ripple = 1 + 0.07F * looped(audio.waveform, turns);
      return Mark{polar(ring.radius * ripple, turns), 1.3F * ring.force};
    };
    pen.curve(96, place, 0.3F + 2.5F * ring.force);
  }

  std::array<Ring, 4> rings_{};
};

}  // namespace

std::vector<Wave> ring_waves() {
  return {
      {{"halo", "The waveform bent into a circle"}, Figure::kRound, halo},
      {{"rose", "Seven petals that open on the beat"}, Figure::kRound, rose},
      {{"star", "Five points that leap on the beat"}, Figure::kRound, star},
      {{"coil", "The waveform wound into a spiral"}, Figure::kRound, coil},
      {{"lissajous", "A turning knot that trembles with both channels"}, Figure::kRound, lissajous},
      {{"orbit", "The left channel plotted against the right"}, Figure::kRound, orbit},
      {{"spirograph", "Wheels within wheels, sized by bass and treble"},
       Figure::kRound,
       spirograph},
      {{"pinwheel", "Five turning arms made of the waveform"}, Figure::kRound, pinwheel},
      {{"shocks", "A ring flies outward from each beat"}, Figure::kRound, Shocks{}},
  };
}

}  // namespace emberscope
