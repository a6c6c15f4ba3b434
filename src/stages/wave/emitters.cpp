// Waves that pour out heat and, where the warp is a fluid, push the air as they do.

#include "emberscope/base/tick.hpp"
#include "stages/wave/families.hpp"

namespace emberscope {
namespace {

/// Each beat fires a pair of jets across the middle.
class Jets {
 public:
  void operator()(Pen& pen, const Music& music) {
    const AudioFrame& audio = music.audio;
    if (audio.beat) {
      turns_ = fraction(turns_ + 0.19F + 0.1F * music.random.unit());
      aim_ = music.random.between(-0.06F, 0.06F);
    }
    const float force = audio.pulse + 0.16F * audio.loudness;
    pen.take_dye(dye_of(audio.beats));
    for (const float turns : {turns_, turns_ + 0.5F}) {
      const Vec2 at = across_screen(pen, polar(0.7F, turns));
      const Vec2 way = turned(at, 0.5F + aim_) * (1 / length(at));
      pen.blow(at, way * (0.075F * force), 0.2F);
      // Nested nozzles streak the ink, so that its rolls can be seen.
      for (const float side : {-1.0F, -0.5F, 0.0F, 0.5F, 1.0F}) {
        const Vec2 nozzle = at + across(way) * (side * 0.13F * force);
        pen.line({nozzle, 3 * force}, {nozzle + way * (0.1F * force), 3 * force},
                 0.6F + 2.2F * force);
      }
    }
  }

 private:
  float turns_ = 0;
  float aim_ = 0;
};

void comets(Pen& pen, const Music& music) {
  const AudioFrame& audio = music.audio;
  const std::array levels{audio.bass, audio.mid, audio.treble, audio.loudness};
  for (std::size_t i = 0; i < levels.size(); ++i) {
    const float n = real(i);
    const auto place = [&](float time) {
      return across_screen(pen, {0.8F * sine((0.131F + 0.017F * n) * time + 0.25F * n),
                                 0.72F * sine((0.211F - 0.023F * n) * time + 0.37F * n)});
    };
    const Vec2 from = place(music.time - music.pace * kTickSeconds);
    const Vec2 to = place(music.time);
    const Vec2 run = place(music.time + kTickSeconds) - to;
    const float level = 0.5F + 0.5F * levels[i] + audio.pulse;
    pen.take_dye(n);
    pen.blow(to, run * 1.2F, 0.13F);
    pen.line({from, level}, {to, level}, 1 + 1.2F * levels[i] + 2 * audio.pulse);
    for (const float phase : {0.0F, 1.0F / 3, 2.0F / 3}) {
      const auto moon = [&](float time) {
        return place(time) + polar(0.07F + 0.05F * audio.pulse, 1.5F * time + phase);
      };
      pen.line({moon(music.time - music.pace * kTickSeconds), level}, {moon(music.time), level},
               0.8F);
    }
  }
}

/// Hot and cool streaks side by side, which a fluid draws out into fine folds.
void coals(Pen& pen, const Music& music) {
  constexpr float kSpacing = 0.012F;
  const AudioFrame& audio = music.audio;
  const float t = music.time;
  const int count = std::min(round_to_int(2 * pen.extent().x / kSpacing), 400);
  for (int i = 0; i <= count; ++i) {
    const float share = real(i) / real(count);
    const float x = (2 * share - 1) * pen.extent().x;
    const float broad =
        sine(1.1F * x + 0.23F * t + 0.4F * sine(0.6F * x - 0.17F * t)) * sine(2.3F * x - 0.31F * t);
    const float fine = sine(7.3F * x + 1.3F * t + 0.7F * sine(3.1F * x - 1.1F * t)) +
                       0.7F * sine(16.9F * x - 2.1F * t + sine(4.7F * x + 0.9F * t));
    const float band = value_at(audio.spectrum, there_and_back(share + 0.5F));
    const float level = 0.4F + 0.3F * broad + 0.21F * fine + 0.12F * band + 0.2F * audio.pulse;
    // The hotter a streak, the taller, so that the bed has tongues and no flat top.
    const float height = (0.1F + 0.1F * band + 0.12F * audio.pulse) * (level - 0.3F);
    pen.bar({{x, -0.06F}, level + 0.08F}, {{x, height}, level},
            0.7F * pen.extent().x * 2 / real(count));
  }
}

void burners(Pen& pen, const Music& music) {
  constexpr int kBurners = 7;
  const AudioFrame& audio = music.audio;
  for (int i = 0; i < kBurners; ++i) {
    const float share = (real(i) + 0.5F) / kBurners;
    const float band =
        0.75F * peak_around(audio.spectrum, 0.125F + 0.875F * there_and_back(share + 0.5F), 0.25F);
    // The beat walks along the row, from both ends.
    const bool fired = std::min(i, kBurners - 1 - i) == audio.beats.count % 4;
    const float force = band * band + (fired ? 1 : 0.3F) * audio.pulse;
    const Vec2 at{(2 * share - 1) * pen.extent().x, 0};
    const Vec2 way = polar(1, 0.25F + 0.03F * sine(0.4F * music.time + 1.7F * share));
    pen.take_dye(real(i));
    pen.blow(at + way * 0.08F, way * (0.032F * force), 0.12F);
    for (const float side : {-1.0F, 0.0F, 1.0F}) {
      pen.line({at + Vec2{0.015F * side, 0}, 1},
               {at + turned(way, -0.035F * side) * (0.03F + 0.16F * force), 0.3F + force},
               1.5F + 2 * force);
    }
  }
}

/// Each beat lets a drop fall, whose ring spreads.
class Splashes {
 public:
  void operator()(Pen& pen, const Music& music) {
    const AudioFrame& audio = music.audio;
    if (audio.beat) fall(pen, music, 0.4F + 0.6F * audio.pulse);
    if (audio.beat || music.random.chance(0.05F * audio.treble * music.pace))
      fall(pen, music, 0.4F);
    for (Ring& ring : rings_) {
      if (ring.force < 0.08F) continue;
      ring.radius += 0.017F * ring.force * music.pace;
      ring.force *= 1 - 0.022F * music.pace;
      const auto place = [&](float turns) {
        return Mark{
            ring.at + polar(ring.radius * (1 + 0.03F * looped(audio.waveform, turns)), turns),
            2 * ring.force};
      };
      pen.take_dye(ring.dye);
      pen.curve(56, place, 0.4F + 2.2F * ring.force);
    }
  }

 private:
  struct Ring {
    Vec2 at;
    float radius = 0;
    float force = 0;
    float dye = 0;
  };

  void fall(const Pen& pen, const Music& music, float force) {
    std::ranges::rotate(rings_, rings_.end() - 1);
    rings_.front() = {anywhere(pen, music.random, 0.75F), 0.01F, force, dye_of(music.audio.beats)};
  }

  std::array<Ring, 9> rings_{};
};

}  // namespace

std::vector<Wave> emitter_waves() {
  return {
      {{"jets", "A pair of jets fires across the middle on each beat"}, Figure::kScattered, Jets{}},
      {{"comets", "Four heads that race about, and drag the air along"},
       Figure::kScattered,
       comets},
      {{"coals", "A bed of streaked coals that swells with each pitch"},
       Figure::kWide,
       coals,
       {.y = -1, .table = kPeaksTable}},
      {{"burners", "A row of nozzles, each roaring to its own pitch"},
       Figure::kWide,
       burners,
       {.y = -1}},
      {{"splashes", "Rings spread from a drop on each beat"}, Figure::kScattered, Splashes{}},
  };
}

}  // namespace emberscope
