// Waves made of things that move by themselves, which the music sets off or drives.

#include "emberscope/base/tick.hpp"
#include "stages/wave/families.hpp"
#include "stages/wave/spark_pool.hpp"

namespace emberscope {
namespace {

struct Fireworks {
  SparkPool sparks;

  void operator()(Pen& pen, const Music& music) {
    const AudioFrame& audio = music.audio;
    if (audio.beat || music.random.chance(0.015F * audio.loudness)) {
      const Vec2 centre = anywhere(pen, music.random, 0.65F) + Vec2{0, 0.15F};
      const int count = audio.beat ? 90 : 30;
      for (int i = 0; i < count; ++i) {
        const float speed =
            (0.012F + 0.024F * audio.pulse) * std::sqrt(music.random.between(0.1F, 1));
        sparks.launch(centre, polar(speed, real(i) / real(count)), dye_of(audio.beats));
      }
    }
    sparks.fly(pen, {0.00022F, 0.955F, 75}, music.pace);
  }
};

struct Geyser {
  SparkPool sparks;

  void operator()(Pen& pen, const Music& music) {
    const AudioFrame& audio = music.audio;
    for (int i = round_to_int((0.6F + 2 * audio.loudness + 7 * audio.pulse) *
                              std::min(music.pace, 1.0F));
         i > 0; --i) {
      const float speed = (0.03F + 0.018F * audio.pulse) * music.random.between(0.7F, 1.1F);
      sparks.launch({0, -pen.extent().y}, polar(speed, music.random.between(0.17F, 0.33F)));
    }
    sparks.fly(pen, {0.0006F, 0.998F, 100}, music.pace);
  }
};

struct Rain {
  SparkPool sparks;

  void operator()(Pen& pen, const Music& music) {
    for (int i = round_to_int((3 + 14 * music.audio.pulse) * std::min(music.pace, 1.0F)); i > 0;
         --i) {
      const float share = music.random.unit();
      const float band = value_at(music.audio.spectrum, there_and_back(share + 0.5F));
      if (!music.random.chance(0.05F + band * band)) continue;
      sparks.launch({(2 * share - 1) * pen.extent().x, pen.extent().y}, {0, -0.025F * band});
    }
    sparks.fly(pen, {0.0004F, 0.995F, 100}, music.pace);
  }
};

struct Cinders {
  SparkPool sparks;

  void operator()(Pen& pen, const Music& music) {
    const AudioFrame& audio = music.audio;
    Random& random = music.random;
    const float wanted = (0.7F * audio.loudness + 2.2F * audio.pulse) * std::min(music.pace, 2.0F);
    for (int i = static_cast<int>(wanted + random.unit()); i > 0; --i) {
      const float speed = random.between(0.008F, 0.024F) * pen.extent().y;
      sparks.launch(across_screen(pen, {random.between(-1, 1), -1}),
                    polar(speed, random.between(0.19F, 0.31F)));
    }
    sparks.fly(pen, {0.00004F, 0.997F, 110, 0.5F}, music.pace);
  }
};

void drifting_embers(Pen& pen, const Music& music) {
  constexpr int kEmbers = 56;
  Random traits{0, Stream::kWave};
  for (int i = 0; i < kEmbers; ++i) {
    const float rise = 0.001F * real(110 + traits.below(220));
    const float sway = 0.001F * real(200 + traits.below(500));
    const float phase = traits.unit();
    const float x = traits.between(-1, 1);
    const float height = fraction(rise * music.time + phase);
    const auto place = [&](float ago) {
      return across_screen(pen, {x, 2 * (height - rise * ago) - 1}) +
             Vec2{0.09F * height * sine(sway * (music.time - ago) + phase), 0};
    };
    const float band = value_at(music.audio.spectrum, phase);
    const float level = (1 - height) * (0.3F + band + music.audio.pulse);
    pen.line({place(music.pace * kTickSeconds), level}, {place(0), level},
             (1 - height) * (0.8F + 1.1F * band));
  }
}

class Starfield {
 public:
  void operator()(Pen& pen, const Music& music) {
    const float speed = 0.003F + 0.006F * music.audio.loudness + 0.025F * music.audio.pulse;
    for (Star& star : stars_) {
      if (star.depth < 0.1F)
        star = {anywhere(pen, music.random, 0.8F), music.random.between(0.6F, 1.3F)};
      const float nearness = saturate(1.2F - star.depth);
      const Mark from{star.at * (1 / star.depth), nearness};
      star.depth = std::max(star.depth - speed * music.pace, 0.05F);
      pen.line(from, {star.at * (1 / star.depth), nearness}, 0.3F + 1.8F * nearness);
    }
  }

 private:
  struct Star {
    Vec2 at;
    float depth = 0;
  };

  std::array<Star, 160> stars_{};
};

/// They stand still, so that a spin or a warp draws them out into trails.
void stars(Pen& pen, const Music& music) {
  constexpr int kStars = 520;
  Random traits{1, Stream::kWave};
  for (int i = 0; i < kStars; ++i) {
    const float radius = 2.7F * std::sqrt(traits.unit());
    const Vec2 at = polar(radius, traits.unit());
    const float size = traits.unit();
    const float band = value_at(music.audio.spectrum, traits.unit());
    pen.take_dye(real(i % kDyes));
    pen.dot({at, 0.5F * size + 0.5F * band + 0.6F * music.audio.pulse - 0.2F},
            0.5F + size * size * size * (0.7F + 1.2F * music.audio.pulse));
  }
}

/// Each is steered by its own point of the waveform.
class Walkers {
 public:
  void operator()(Pen& pen, const Music& music) {
    const AudioFrame& audio = music.audio;
    float share = 0;
    for (Walker& walker : walkers_) {
      share += 1 / real(walkers_.size());
      const Vec2 ahead = polar(1, walker.heading + share);
      const Vec2 place{walker.at.x / pen.extent().x, walker.at.y / pen.extent().y};
      const float homeward = dot(across(ahead), place) > 0 ? -1.0F : 1.0F;
      const float steer = 0.03F * value_at(audio.waveform, share);
      walker.heading =
          fraction(walker.heading + (steer + homeward * 0.012F * dot(place, place)) * music.pace);
      const Mark from{walker.at, 0.6F + audio.pulse};
      pen.take_dye(nearest(kDyes * share));
      const Vec2 stride = ahead * (0.004F + 0.012F * audio.loudness + 0.025F * audio.pulse);
      walker.at = walker.at + stride * music.pace;
      pen.blow(walker.at, stride, 0.07F);
      pen.line(from, {walker.at, from.level}, 2.2F + 3.5F * audio.pulse);
    }
  }

 private:
  struct Walker {
    Vec2 at;
    float heading = 0;
  };

  std::array<Walker, 14> walkers_{};
};

void fireflies(Pen& pen, const Music& music) {
  constexpr int kFlies = 36;
  for (int i = 0; i < kFlies; ++i) {
    const float n = real(i);
    const float band = peak_around(music.audio.spectrum, (n + 0.5F) / kFlies, 1.0F / kFlies);
    const Vec2 place{sine(0.001F * real(17 + i * 7 % 41) * music.time + 0.618F * n),
                     sine(0.001F * real(23 + i * 11 % 37) * music.time + 0.377F * n)};
    pen.take_dye(n * kDyes / kFlies);
    pen.dot({across_screen(pen, place) * 0.9F, band + music.audio.pulse},
            1 + 4 * band + 3 * music.audio.pulse);
  }
}

/// A bolt strikes on the beat, and writhes until the next.
class Lightning {
 public:
  void operator()(Pen& pen, const Music& music) {
    if (music.audio.beat) shape_ = music.random.bits();
    Random shape{shape_, Stream::kWave};
    const Vec2 top{shape.between(-0.8F, 0.8F) * pen.extent().x, pen.extent().y};
    const Vec2 ground{0.5F * top.x + shape.between(-0.7F, 0.7F), -pen.extent().y};
    bolt(pen, music, shape, {top, ground, 0.7F + 2.2F * music.audio.pulse, 6});
  }

 private:
  struct Limb {
    Vec2 from;
    Vec2 to;
    float weight;
    int splits;
  };

  static void bolt(Pen& pen, const Music& music, Random& shape, Limb limb) {
    if (limb.splits == 0) {
      const float level = 0.3F * music.audio.loudness + 0.5F * limb.weight;
      pen.line({limb.from, level}, {limb.to, level}, limb.weight);
      return;
    }
    const Vec2 run = limb.to - limb.from;
    const float bend = shape.between(-0.2F, 0.2F);
    const float tremor = 0.06F * value_at(music.audio.waveform, shape.unit());
    const Vec2 middle = limb.from + run * 0.5F + across(run) * (bend + tremor);
    const int splits = limb.splits - 1;
    bolt(pen, music, shape, {limb.from, middle, limb.weight, splits});
    bolt(pen, music, shape, {middle, limb.to, limb.weight, splits});
    if (splits >= 3 && shape.chance(0.7F)) {
      const Vec2 tip = middle + turned(run, bend > 0 ? 0.11F : -0.11F) * 0.55F;
      bolt(pen, music, shape, {middle, tip, 0.65F * limb.weight, splits});
    }
  }

  std::uint64_t shape_ = 0;
};

}  // namespace

std::vector<Wave> particle_waves() {
  return {
      {{"fireworks", "A shell bursts on each beat"}, Figure::kScattered, Fireworks{}},
      {{"sparks", "A geyser of sparks that fall back"}, Figure::kScattered, Geyser{}},
      {{"rain", "Drops fall where the spectrum is strong"}, Figure::kScattered, Rain{}},
      {{"starfield", "Stars that rush past on the beat"}, Figure::kScattered, Starfield{}},
      {{"walkers", "Creatures that the waveform steers"}, Figure::kScattered, Walkers{}},
      {{"fireflies", "Wandering lights, each tuned to a pitch"}, Figure::kScattered, fireflies},
      {{"lightning", "A forked bolt strikes on each beat"}, Figure::kScattered, Lightning{}},
      {{"stars", "A sky of fixed stars, each twinkling to its own pitch"},
       Figure::kScattered,
       stars},
      {{"embers", "Motes that drift up from the bottom, and go out"},
       Figure::kScattered,
       drifting_embers},
      {{"cinders", "Quick sparks, flung up from the bottom on the beat"},
       Figure::kScattered,
       Cinders{}},
  };
}

}  // namespace emberscope
