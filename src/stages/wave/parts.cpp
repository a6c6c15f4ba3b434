// Waves that show one part of the music, or that suit dyes, materials and places.

#include <array>

#include "stages/wave/families.hpp"

namespace emberscope {

namespace {

/// Each kick pours a cloud of the next dye, and blows it across the middle.
class Pour {
 public:
  void operator()(Pen& pen, const Music& music) {
    const AudioFrame& audio = music.audio;
    // Without a kick the beat has to do, and without that any sound.
    const bool late = seconds_ > (audio.beat ? 0.9F : 1.3F) && !audio.silent;
    seconds_ += kTickSeconds;
    if ((kicks_.hears_one(audio.kick) && seconds_ > 0.2F) || late) {
      count_ = (count_ + 1) % 3000;
      force_ = 0.5F + 0.5F * audio.kick;
      seconds_ = 0;
    }
    const float force = force_ * std::exp2(-seconds_ * 9);
    if (force < 0.12F) return;
    const float turns = 0.382F * real(count_);
    const Vec2 at = across_screen(pen, polar(0.66F, turns));
    const Vec2 way = polar(1, turns + 0.56F);
    pen.take_dye(real(count_ % kDyes));
    pen.blow(at, way * (0.07F * force), 0.3F);
    // Rings leave a grain in the cloud, by which its folds are seen.
    const float radius = 0.17F * pen.girth() * std::sqrt(force);
    pen.rounded_bar({at, 0.6F}, {at, 0.6F}, 1.25F * radius);
    for (const float share : {1.0F, 0.7F, 0.4F})
      pen.curve(
          28,
          [&](float round) {
            return Mark{at + polar(radius * share, round), 1};
          },
          1.1F);
  }

 private:
  Strokes kicks_;
  int count_ = 0;
  float force_ = 0;
  float seconds_ = 1;  ///< Since the last pour.
};

/// A brush that swings from side to side, as high as the note and as full as the voice.
class Brush {
 public:
  void operator()(Pen& pen, const Music& music) {
    constexpr int kHairs = 5;
    const AudioFrame& audio = music.audio;
    usual_pitch_ = mix(usual_pitch_, audio.pitch, kTickSeconds / 4);
    const float height = std::clamp(5 * (audio.pitch - usual_pitch_), -0.6F, 0.6F);
    const Vec2 goal = Vec2{0.8F * pen.extent().x * sine(0.11F * music.time), height} +
                      polar(0.24F, 0.53F * music.time);
    const float pace = std::min(music.pace, 2.0F);
    speed_ = speed_ + ((goal - at_) * 0.012F - speed_ * 0.16F) * pace;
    const Vec2 from = std::exchange(at_, at_ + speed_ * pace);
    fullness_ = mix(fullness_, 0.25F + 0.75F * audio.melody + 0.4F * audio.pulse, 0.2F);
    const Vec2 aside =
        across(speed_) * (0.016F * pen.girth() * fullness_ / (length(speed_) + 1e-4F));
    const Vec2 earlier_aside = std::exchange(aside_, aside);
    pen.take_dye(4 * audio.pitch);
    pen.blow(at_, speed_ * 0.6F, 0.12F);
    for (int hair = -kHairs / 2; hair <= kHairs / 2; ++hair) {
      const float level = fullness_ + 0.3F * real(hair % 2);
      pen.line({from + earlier_aside * real(hair), level}, {at_ + aside * real(hair), level},
               0.3F + 1.1F * fullness_);
    }
  }

 private:
  float usual_pitch_ = 0.5F;
  float fullness_ = 0;
  Vec2 at_;
  Vec2 speed_;
  Vec2 aside_;  ///< From one hair to the next.
};

/// Squares that fill the screen. The bass lights the middle, and each beat a few others.
void tiles(Pen& pen, const Music& music) {
  constexpr float kSide = 0.25F;
  const AudioFrame& audio = music.audio;
  const int columns = std::min(static_cast<int>(pen.extent().x / kSide), 12);
  const int rows = std::min(static_cast<int>(pen.extent().y / kSide), 12);
  const Vec2 side{pen.extent().x / real(std::max(columns, 1)),
                  pen.extent().y / real(std::max(rows, 1))};
  Random pattern{static_cast<std::uint64_t>(audio.beats.count), Stream::kWave};
  for (int column = -columns; column < columns; ++column) {
    for (int row = -rows; row < rows; ++row) {
      const Vec2 middle{side.x * (real(column) + 0.5F), side.y * (real(row) + 0.5F)};
      const float band = value_at(audio.spectrum, 0.45F * length(middle));
      const float level = 0.55F * band + (pattern.chance(0.22F) ? audio.pulse : 0.0F);
      const float half = 0.44F * saturate(0.15F + level);
      pen.take_dye(real(column + row + 24));
      pen.curve(4, [&](float turns) {
        const Vec2 corner = polar(half * std::numbers::sqrt2_v<float>, turns + 0.125F);
        return Mark{middle + Vec2{corner.x * side.x, corner.y * side.y}, level};
      });
    }
  }
}

/// Lines along the screen, and across it lines that the kick drives on.
class Grid {
 public:
  void operator()(Pen& pen, const Music& music) {
    constexpr int kCells = 8;
    const AudioFrame& audio = music.audio;
    const auto [right, top] = pen.extent();
    moved_ = fraction(moved_ + (0.008F + 0.05F * audio.kick) * music.pace);
    for (int i = -kCells; i <= kCells; ++i) {
      const float share = real(i) / kCells;
      const float level = 0.2F + value_at(audio.spectrum, std::abs(share));
      pen.line({{right * share, -top}, level}, {{right * share, top}, level}, 0.4F + level);
    }
    pen.take_dye(1);
    for (int i = 0; i < kCells; ++i) {
      const float y = top * (1 - 2 * (real(i) + moved_) / kCells);
      pen.line({{-right, y}, 0.4F + audio.pulse}, {{right, y}, 0.4F + audio.pulse}, 0.8F);
    }
  }

 private:
  float moved_ = 0;
};

/// A tapering stem from the bottom, which trembles with the waveform.
void stem(Pen& pen, const Music& music) {
  constexpr int kSteps = 16;
  const AudioFrame& audio = music.audio;
  const auto place = [&](int step) {
    const float share = real(step) / kSteps;
    return Mark{{0.012F * sine(share / 2) * value_at(audio.waveform, 0.2F * share), 0.56F * share},
                0.7F + audio.pulse};
  };
  for (int step = 0; step < kSteps; ++step)
    pen.line(place(step), place(step + 1), (4 + audio.pulse) * (1 - 0.3F * real(step) / kSteps));
}

/// Round drops of all sizes, which swell where the spectrum is strong and drift about.
void drops(Pen& pen, const Music& music) {
  constexpr int kDrops = 22;
  const AudioFrame& audio = music.audio;
  for (int i = 0; i < kDrops; ++i) {
    const float n = real(i);
    const float band = peak_around(audio.spectrum, (n + 0.5F) / kDrops, 1.0F / kDrops);
    // At an even speed, since a sine would keep them near the edges.
    const auto bounce = [&](int rate, float phase) {
      return 2 * there_and_back(0.001F * real(rate) * music.time + phase) - 1;
    };
    const Vec2 place{bounce(11 + i * 7 % 19, 0.755F * n), bounce(13 + i * 11 % 23, 0.57F * n)};
    const float radius =
        pen.girth() * (0.17F - 0.005F * n) * (0.35F + 0.6F * band + 0.25F * audio.kick);
    pen.take_dye(n);
    pen.dome(across_screen(pen, place) * 0.9F, radius);
  }
}

/// A ball that swells on the kick, in a ring of beads that follow the spectrum.
void orb(Pen& pen, const Music& music) {
  constexpr int kBeads = 10;
  const AudioFrame& audio = music.audio;
  const float radius = 0.3F + 0.04F * audio.kick;
  pen.dome({}, radius);
  pen.take_dye(1);
  for (int bead = 0; bead < kBeads; ++bead) {
    const float turns = real(bead) / kBeads;
    const float band = peak_around(audio.spectrum, there_and_back(2 * turns), 0.3F);
    pen.dome(polar(radius + 0.11F, turns + 0.03F * music.time),
             pen.girth() * (0.06F + 0.05F * band));
  }
}

}  // namespace

std::vector<Wave> part_waves() {
  return {
      {{"pour", "Each kick pours a cloud, and blows it across the middle"},
       Figure::kScattered,
       Pour{}},
      {{"brush", "A brush that follows the tune"}, Figure::kScattered, Brush{}},
      {{"drops", "Round drops that drift about, each swelling to its own pitch"},
       Figure::kScattered,
       drops},
      {{"orb", "A ball in a ring of beads, for copies and materials"}, Figure::kRound, orb},
      {{"tiles", "Squares that open to the spectrum and the beat"}, Figure::kScattered, tiles},
      {{"grid", "Crossed lines that the kick drives on"}, Figure::kScattered, Grid{}},
      {{"stem", "A trunk, for copies to grow into a tree"}, Figure::kWide, stem, {.y = -0.9F}},
  };
}

}  // namespace emberscope
