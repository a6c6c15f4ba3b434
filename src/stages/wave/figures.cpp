// Figures of many fine lines, which take a new shape as the song goes on.

#include "stages/wave/families.hpp"

namespace emberscope {
namespace {

/// A whole number from `least` to `most`, which stays for as long as the count does.
int number_for(const Tally& tally, int least, int most) {
  return least +
         Random{static_cast<std::uint64_t>(tally.count), Stream::kWave}.below(most - least + 1);
}

void polygons(Pen& pen, const Music& music) {
  const AudioFrame& audio = music.audio;
  const int sides = number_for(audio.phrases, 3, 6);
  const auto place = [&](float turns) {
    return Mark{polar(0.26F + 0.08F * audio.bass + 0.14F * audio.pulse, turns + 0.25F),
                0.15F + 1.2F * audio.pulse};
  };
  pen.curve(sides, place, 0.5F + 2.5F * audio.pulse);
}

/// A ring whose every point is joined to one some times as far round.
void threads(Pen& pen, const Music& music) {
  constexpr int kThreads = 72;
  const AudioFrame& audio = music.audio;
  const float times = real(number_for(audio.phrases, 3, 7));
  const float radius = 0.62F + 0.1F * audio.loudness + 0.16F * audio.pulse;
  for (int i = 0; i < kThreads; ++i) {
    const float turns = real(i) / kThreads;
    const float band = value_at(audio.spectrum, there_and_back((times - 1) * turns));
    pen.line({polar(radius, turns), band + audio.pulse},
             {polar(radius, times * turns + 0.03F * music.time), 0.6F * audio.pulse}, 0.45F);
  }
}

void ribbon(Pen& pen, const Music& music) {
  constexpr int kStrands = 7;
  const AudioFrame& audio = music.audio;
  const float t = music.time;
  for (int strand = 0; strand < kStrands; ++strand) {
    const float side = 2 * real(strand) / (kStrands - 1) - 1;
    const float band =
        0.8F * peak_around(audio.spectrum, (real(strand) + 0.5F) / kStrands, 1.0F / kStrands);
    const auto place = [&](float share) {
      const float spine =
          0.3F * sine(0.9F * share - 0.11F * t) + 0.14F * sine(2.1F * share + 0.17F * t);
      const float twist = 1.3F * share + 0.13F * t;
      const float breadth = 0.14F + 0.1F * audio.loudness + 0.2F * audio.pulse;
      const float y =
          spine + side * breadth * sine(twist) + 0.03F * value_at(audio.waveform, share);
      return Mark{{(2 * share - 1) * pen.extent().x, y},
                  0.7F * band + 0.4F * side * cosine(twist) + audio.pulse};
    };
    pen.take_dye(side + 1);
    pen.curve(80, place, 0.6F);
  }
}

/// Pickover's attractor, whose four numbers drift.
void attractor(Pen& pen, const Music& music) {
  constexpr int kOrbits = 24;
  constexpr int kSteps = 72;
  const AudioFrame& audio = music.audio;
  const float t = music.time;
  const Vec2 rates{-0.25F + 0.03F * sine(0.023F * t), 0.27F + 0.03F * sine(0.031F * t)};
  const Vec2 pulls{0.9F + 0.2F * sine(0.017F * t), 0.75F + 0.2F * sine(0.041F * t)};
  const float size = 0.5F + 0.08F * audio.pulse;
  for (int orbit = 0; orbit < kOrbits; ++orbit) {
    Vec2 p{music.random.between(-1, 1), music.random.between(-1, 1)};
    for (int step = -6; step < kSteps; ++step) {
      const Vec2 next{sine(rates.x * p.y) + pulls.x * cosine(rates.x * p.x),
                      sine(rates.y * p.x) + pulls.y * cosine(rates.y * p.y)};
      const float band = value_at(audio.spectrum, length(next - p) / 3);
      p = next;
      if (step >= 0) pen.dot({Vec2{1.5F * p.x, p.y} * size, band + 0.6F * audio.pulse}, 0.7F);
    }
  }
}

/// Rings of petals, each opened by its own range of pitch.
void lotus(Pen& pen, const Music& music) {
  constexpr int kRings = 4;
  const AudioFrame& audio = music.audio;
  const int petals = 2 * number_for(audio.phrases, 3, 6);
  for (int ring = 0; ring < kRings; ++ring) {
    const float n = real(ring);
    const float band = 0.75F * peak_around(audio.spectrum, (n + 0.5F) / kRings, 1.0F / kRings);
    const float turn = (ring % 2 == 0 ? 0.013F : -0.017F) * music.time;
    const auto place = [&](float turns) {
      const float tip = std::abs(sine(turns * real(petals) / 2));
      const float radius =
          (0.12F + 0.19F * n) * (1 + 0.2F * audio.pulse) + (0.06F + 0.05F * n + 0.12F * band) * tip;
      return Mark{polar(radius, turns + turn), 0.6F * band + 0.4F * tip + 0.7F * audio.pulse};
    };
    pen.take_dye(n);
    pen.curve(20 * petals, place, 0.8F);
  }
}

}  // namespace

std::vector<Wave> figure_waves() {
  return {
      {{"polygon", "A polygon, with a new number of sides for each phrase"},
       Figure::kRound,
       polygons},
      {{"threads", "Threads across a ring, strung anew for each phrase"}, Figure::kRound, threads},
      {{"ribbon", "A twisting band of seven strands, one for each range of pitch"},
       Figure::kWide,
       ribbon},
      {{"attractor", "The dust of a strange attractor, slowly folding"}, Figure::kRound, attractor},
      {{"lotus", "Four rings of petals, each opened by its own pitch"}, Figure::kRound, lotus},
  };
}

}  // namespace emberscope
