// Things that burn.

#include "emberscope/base/noise.hpp"
#include "stages/wave/families.hpp"

namespace emberscope {

namespace {

float noise_at(float x, float y) { return real(smooth_noise(x, y)); }

/// Soft tongues of uneven height and heat, heaped towards the middle.
void tongues(Pen& pen, const Music& music) {
  constexpr int kTongues = 72;
  const AudioFrame& audio = music.audio;
  const float t = music.time;
  for (int i = 0; i < kTongues; ++i) {
    const float n = real(i);
    const float place = 2 * (n + 0.5F + noise_at(3.7F * n, 1.1F * t)) / kTongues - 1;
    const float heap = 1 - place * place;
    const float life = 0.5F + 0.5F * noise_at(5.3F * n, 3.1F * t);
    const float band = value_at(audio.spectrum, std::abs(place));
    const float force = life * (0.35F + 0.65F * heap) * (0.75F + 0.3F * band + 0.35F * audio.pulse);
    const Vec2 foot{0.95F * pen.extent().x * place, 0.1F * heap * life - 0.04F};
    pen.take_dye(noise_at(2 * place, 0.1F * t) + 1);
    pen.rounded_bar({foot, 0.25F + 1.2F * force}, {foot + Vec2{0, 0.26F * force}, 0.2F + force},
                    pen.girth() * (0.012F + 0.034F * life));
  }
}

/// Each has a body of wax, and a flame that leaps to its own pitch.
void candles(Pen& pen, const Music& music) {
  constexpr int kCandles = 9;
  const AudioFrame& audio = music.audio;
  Random traits{5, Stream::kWave};
  for (int i = 0; i < kCandles; ++i) {
    const float share = (real(i) + 0.5F) / kCandles;
    const float nearness = traits.between(0.6F, 1.2F);
    const Vec2 top{3.2F * (share - 0.5F) + traits.between(-0.06F, 0.06F),
                   0.35F - 0.75F * (nearness - 0.6F) + traits.between(-0.35F, 0.0F)};
    const float band = peak_around(audio.spectrum, there_and_back(share + 0.5F), 0.2F);
    const float tall = nearness * (0.2F + 0.2F * band + 0.12F * audio.pulse);
    const float lean = 0.22F * noise_at(0.3F * real(i) - 0.7F * music.time, 1.3F * music.time);

    // The wax glows with the flame, and less so farther down.
    constexpr int kRibs = 15;
    for (int rib = 0; rib < kRibs; ++rib) {
      const float side = 2 * real(rib) / (kRibs - 1) - 1;
      const Vec2 rim = top + Vec2{0.085F * side, 0.012F * side * side - 0.03F} * nearness;
      const float glow = (0.4F + 0.15F * band) * (1 - 0.75F * (side + 0.25F) * (side + 0.25F));
      pen.bar({rim, glow}, {rim - Vec2{0, 0.35F}, 0.3F * glow}, 0.009F * nearness);
      pen.bar({rim - Vec2{0, 0.35F}, 0.3F * glow}, {{rim.x, -1.2F}, -1}, 0.009F * nearness);
    }
    constexpr int kSteps = 28;
    const auto along = [&](int step) {
      const float up = real(step) / kSteps;
      return Mark{top + Vec2{lean * up * up, up} * tall + Vec2{0, 0.03F}, 1.5F - up};
    };
    for (int step = 0; step < kSteps; ++step) {
      const float up = real(step) / kSteps;
      pen.rounded_bar(along(step), along(step + 1),
                      nearness * 0.125F * std::sqrt(up + 0.04F) * (1 - up));
    }
  }
}

void cold_pine(Pen& pen, Vec2 top, float height, Random& traits) {
  constexpr int kBoughs = 30;
  pen.cold_bar(top, top - Vec2{0, height + 0.2F}, 0.007F * height);
  for (int bough = 1; bough <= kBoughs; ++bough) {
    const float down = real(bough) / kBoughs;
    const Vec2 joint = top - Vec2{0, 0.9F * height * down};
    for (const float side : {-1.0F, 1.0F}) {
      const float reach = height * (0.01F + 0.2F * down * traits.between(0.35F, 1.15F));
      const Vec2 tip = joint + Vec2{side * reach, -reach * traits.between(0.3F, 0.9F)};
      pen.cold_bar(joint, tip, 0.007F * height);
      pen.cold_bar(joint, mix(joint, tip, 0.6F), (0.007F + 0.022F * down) * height);
    }
  }
}

/// Dark trees, which stand against their own flames and whatever was drawn before them.
void pines(Pen& pen, const Music& music) {
  constexpr int kPines = 13;
  const auto top_of = [&](int pine) {
    const float n = real(pine);
    return Vec2{pen.extent().x * (2 * (n + 0.5F + 0.4F * noise_at(7.3F * n, 0)) / kPines - 1),
                0.72F + 0.42F * noise_at(3.1F * n, 5)};
  };
  for (int pine = 0; pine < kPines; ++pine) {
    const float band = peak_around(music.audio.spectrum, real(pine * 5 % kPines) / kPines, 0.1F);
    const float life = 0.5F + 0.5F * noise_at(5.3F * real(pine), 2.3F * music.time);
    const Vec2 top = top_of(pine);
    // The trees would shelter the air above them, so the glow reaches past their tops.
    pen.rounded_bar({{top.x, 0}, 0.6F}, {top, 0.1F + 0.3F * life}, 0.36F);
    const Vec2 crown = top + Vec2{0.3F * (life - 0.5F), 0.3F * band - 0.1F};
    pen.rounded_bar({{top.x, 0}, 0.4F + life},
                    {crown, life * (0.5F + band + 0.4F * music.audio.pulse)}, 0.08F * pen.girth());
  }
  Random traits{3, Stream::kWave};
  for (int pine = 0; pine < kPines; ++pine) cold_pine(pen, top_of(pine), top_of(pine).y, traits);
}

}  // namespace

std::vector<Wave> fire_waves() {
  return {
      {{"tongues", "Soft tongues of flame, heaped towards the middle"},
       Figure::kWide,
       tongues,
       {.y = -1, .table = kPeaksTable}},
      {{"pines", "Dark trees against their own flames"},
       Figure::kWide,
       pines,
       {.y = -1, .table = kPeaksTable}},
      {{"candles", "Nine candles, each leaping to its own pitch"},
       Figure::kScattered,
       candles,
       {.table = kPeaksTable}},
  };
}

}  // namespace emberscope
