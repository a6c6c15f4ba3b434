// What the snare and the cymbals draw.

#include <array>

#include "stages/wave/families.hpp"
#include "stages/wave/spark_pool.hpp"

namespace emberscope {

namespace {

/// A stroke of the snare, for as long as it shows.
struct Strike {
  Vec2 at;
  float turns;
  float force;
  float age;   ///< From 0 to 1.
  float aged;  ///< In this tick.
};

/// Calls `kDraw` for the last few strokes, during kTicks after each.
template <void (*kDraw)(Pen&, const Strike&), int kTicks>
class OnSnare {
 public:
  void operator()(Pen& pen, const Music& music) {
    if (strokes_.hears_one(music.audio.snare)) {
      // Left and right by turns, so that two strokes never land together.
      side_ = -side_;
      const Vec2 place{side_ * music.random.between(0.2F, 0.75F),
                       music.random.between(-0.6F, 0.6F)};
      strikes_ = {Strike{across_screen(pen, place), music.random.unit(),
                         0.4F + 0.6F * music.audio.snare, 0, 0},
                  strikes_[0], strikes_[1]};
    }
    for (Strike& strike : strikes_) {
      if (strike.force == 0 || strike.age >= 1) continue;
      strike.aged = std::min(std::max(music.pace, 0.6F) / kTicks, 1 - strike.age);
      strike.age += strike.aged;
      kDraw(pen, strike);
    }
  }

 private:
  Strokes strokes_;
  float side_ = 1;
  std::array<Strike, 3> strikes_{};
};

/// Quick at first, and slowing to a stop at 1.
float flung(float age) { return age * (2 - age); }

void spreading_ring(Pen& pen, const Strike& strike) {
  const float radius = pen.girth() * 0.3F * strike.force * flung(strike.age);
  pen.curve(
      48,
      [&](float turns) {
        return Mark{strike.at + polar(radius, turns), strike.age * strike.age};
      },
      0.2F + 0.3F * strike.age);
}

void starburst(Pen& pen, const Strike& strike) {
  constexpr int kRays = 26;
  Random shape{static_cast<std::uint64_t>(1e6F * strike.turns), Stream::kSnare};
  for (int ray = 0; ray < kRays; ++ray) {
    const float reach = pen.girth() * strike.force * shape.between(0.12F, 0.42F);
    const Vec2 way = polar(reach, (real(ray) + shape.unit()) / kRays);
    // The sparks droop, and are hottest at their tips.
    const auto at = [&](float age) {
      return Mark{strike.at + way * flung(age) - Vec2{0, 0.05F * age * age}, 1.2F * age};
    };
    pen.line(at(strike.age - strike.aged), at(strike.age), 0.15F + 0.3F * strike.age);
  }
}

void shooting_star(Pen& pen, const Strike& strike) {
  const Vec2 way = polar(0.5F * strike.force, strike.at.x > 0 ? 0.57F : -0.07F);
  const auto at = [&](float age) { return Mark{strike.at + way * (2 * flung(age) - 1), 1}; };
  pen.line(at(strike.age - strike.aged), at(strike.age), 0.3F + 0.9F * sine(strike.age / 2));
}

void blot(Pen& pen, const Strike& strike) {
  const float radius = pen.girth() * 0.1F * strike.force * flung(strike.age);
  pen.dome(strike.at, radius);
  pen.blow(strike.at, polar(0.03F * strike.force, strike.turns), 0.16F);
  for (int drop = 1; drop <= 4; ++drop) {
    const Vec2 at =
        strike.at + polar(radius * (1.2F + 0.5F * real(drop)), strike.turns * real(7 * drop));
    if (strike.age >= 1) pen.dome(at, radius / real(2 + drop));
  }
}

void flare(Pen& pen, const Strike& strike) {
  const Vec2 foot{strike.at.x, -pen.extent().y};
  const Vec2 way = polar(pen.girth() * strike.force, 0.22F + 0.06F * strike.turns);
  const Vec2 tip = foot + way * (0.5F * flung(strike.age));
  pen.blow(tip, way * 0.05F, 0.2F);
  pen.rounded_bar({foot, 1}, {tip, 0.6F}, 0.015F + 0.04F * (1 - strike.age));
}

void echo(Pen& pen, const Strike& strike) {
  constexpr int kBeads = 24;
  const float radius = 0.45F + 0.45F * strike.force * flung(strike.age);
  for (int bead = 0; bead < kBeads; ++bead)
    pen.dot({polar(radius, (real(bead) + 0.5F) / kBeads), strike.age}, 0.3F + 0.8F * strike.age);
}

/// Lets `kLaunch` start some sparks on each stroke of a cymbal.
template <void (*kLaunch)(SparkPool&, const Pen&, Random&), const Flight& kFlight>
class OnHat {
 public:
  void operator()(Pen& pen, const Music& music) {
    if (strokes_.hears_one(music.audio.hat)) {
      for (int i = round_to_int(3 + 11 * music.audio.hat); i > 0; --i)
        kLaunch(sparks_, pen, music.random);
    }
    sparks_.fly(pen, kFlight, std::max(music.pace, 0.5F));
  }

 private:
  Strokes strokes_;
  SparkPool sparks_;
};

constexpr Flight kTwinkle{0, 1, 3, 0.75F};
constexpr Flight kRise{-0.0001F, 0.98F, 34, 0.4F};
constexpr Flight kFall{0.0004F, 1, 12, 0.35F};
constexpr Flight kDart{0, 0.94F, 9, 0.45F};

void glitter(SparkPool& sparks, const Pen& pen, Random& random) {
  sparks.launch(anywhere(pen, random, 0.95F), {});
}

void rising_sparks(SparkPool& sparks, const Pen& pen, Random& random) {
  const Vec2 place{random.between(-1, 1), random.between(-0.8F, 0.1F)};
  sparks.launch(across_screen(pen, place), polar(0.014F, random.between(0.15F, 0.35F)));
}

void drizzle(SparkPool& sparks, const Pen& pen, Random& random) {
  sparks.launch(anywhere(pen, random, 1), {-0.004F, -0.022F});
}

void rays(SparkPool& sparks, const Pen& /*pen*/, Random& random) {
  const Vec2 way = polar(1, random.unit());
  sparks.launch(way * random.between(0.5F, 1.1F), way * 0.02F);
}

Wave no_mark() {
  return {{"none", "Nothing"}, Figure::kScattered, [](Pen&, const Music&) {}};
}

}  // namespace

std::span<const Wave> snare_marks() {
  constexpr Figure kAny = Figure::kScattered;
  static const std::array marks{
      no_mark(),
      Wave{{"ring", "A ring spreads from somewhere"}, kAny, OnSnare<spreading_ring, 12>{}},
      Wave{{"burst", "A star bursts"}, kAny, OnSnare<starburst, 9>{}},
      Wave{{"streak", "A shooting star"}, kAny, OnSnare<shooting_star, 10>{}},
      Wave{{"blot", "A drop lands, and spatters"}, kAny, OnSnare<blot, 4>{}},
      Wave{{"flare", "A jet shoots up from the bottom"}, kAny, OnSnare<flare, 8>{}},
      Wave{{"beads", "A ring of beads flies out from the centre"}, kAny, OnSnare<echo, 9>{}},
  };
  return marks;
}

std::span<const Wave> hat_marks() {
  constexpr Figure kAny = Figure::kScattered;
  static const std::array marks{
      no_mark(),
      Wave{{"glitter", "Specks all over"}, kAny, OnHat<glitter, kTwinkle>{}},
      Wave{{"sparks", "Sparks that fly up"}, kAny, OnHat<rising_sparks, kRise>{}},
      Wave{{"drizzle", "Short streaks that fall"}, kAny, OnHat<drizzle, kFall>{}},
      Wave{{"rays", "Darts that fly out from the centre"}, kAny, OnHat<rays, kDart>{}},
  };
  return marks;
}

}  // namespace emberscope
