// Waves that show how strong each pitch is.

#include "stages/wave/families.hpp"

namespace emberscope {
namespace {

float band_level(float band, const AudioFrame& audio) { return 1.1F * band + 0.5F * audio.pulse; }

void bars(Pen& pen, const Music& music) {
  constexpr int kBars = 32;
  for (int i = 0; i < kBars; ++i) {
    const float share = (real(i) + 0.5F) / kBars;
    const float band = peak_around(music.audio.spectrum, share, 1.0F / kBars);
    const float x = (2 * share - 1) * pen.extent().x;
    const float level = band_level(band, music.audio);
    pen.bar({{x, 0}, level + 0.3F}, {{x, 0.8F * band * band}, level},
            0.6F * pen.extent().x / kBars);
  }
}

void ridge(Pen& pen, const Music& music) {
  const auto place = [&](float share) {
    const float band = value_at(music.audio.spectrum, there_and_back(share + 0.5F));
    return Mark{{(2 * share - 1) * pen.extent().x, 0.6F * band - 0.15F},
                band_level(band, music.audio)};
  };
  pen.curve(2 * (kBands - 1), place, 1.2F + music.audio.pulse);
}

void comb(Pen& pen, const Music& music) {
  constexpr int kTeeth = 72;
  for (int i = 0; i < kTeeth; ++i) {
    const float share = (real(i) + 0.5F) / kTeeth;
    const float band =
        peak_around(music.audio.spectrum, there_and_back(share + 0.5F), 2.0F / kTeeth);
    const float x = (2 * share - 1) * pen.extent().x;
    const float height = 0.55F * band * band;
    const float level = band_level(band, music.audio);
    pen.line({{x, -height}, level}, {{x, height}, level}, 1.3F);
  }
}

void sunburst(Pen& pen, const Music& music) {
  constexpr int kRays = 64;
  const float hub = 0.22F + 0.12F * music.audio.pulse;
  for (int i = 0; i < kRays; ++i) {
    const float turns = real(i) / kRays;
    const float band = peak_around(music.audio.spectrum, there_and_back(2 * turns), 4.0F / kRays);
    const float level = band_level(band, music.audio);
    pen.line({polar(hub, turns), level + 0.3F}, {polar(hub + 0.5F * band * band, turns), level},
             1.2F);
  }
}

void crown(Pen& pen, const Music& music) {
  constexpr int kPoints = 192;
  const auto place = [&](float turns) {
    const float band = peak_around(music.audio.spectrum, there_and_back(3 * turns), 6.0F / kPoints);
    return Mark{polar(0.2F + 0.42F * band + 0.1F * music.audio.pulse, turns + 0.25F),
                band_level(band, music.audio)};
  };
  pen.curve(kPoints, place, 1 + music.audio.pulse);
}

void gauges(Pen& pen, const Music& music) {
  constexpr int kRings = 10;
  for (int i = 0; i < kRings; ++i) {
    const float share = (real(i) + 0.5F) / kRings;
    const float band = peak_around(music.audio.spectrum, share, 1.0F / kRings);
    // Starting a square apart, they never all gather on a side that a mirror hides.
    const float middle =
        (i % 2 == 0 ? 0.04F : -0.03F) * real(3 + i) * music.time + 0.091F * real(i * i);
    const auto place = [&](float along) {
      return Mark{polar(0.12F + 0.65F * share + 0.06F * music.audio.pulse,
                        middle + (0.15F + 0.6F * band) * (along - 0.5F)),
                  band_level(band, music.audio)};
    };
    pen.take_dye(real(i));
    pen.curve(32, place, 1.8F);
  }
}

void lanterns(Pen& pen, const Music& music) {
  // Even counts, since a zoom would flood the field from a lamp on the middle.
  constexpr int kColumns = 10;
  constexpr int kRows = 6;
  constexpr float kWidestGap = 0.26F;  // Between the distances at which the lamps stand.
  const float nearest = length({1.0F / kColumns, 1.0F / kRows});
  for (int column = 0; column < kColumns; ++column) {
    for (int row = 0; row < kRows; ++row) {
      const Vec2 place{real(2 * column + 1) / kColumns - 1, real(2 * row + 1) / kRows - 1};
      const float band =
          peak_around(music.audio.spectrum, 0.9F * (length(place) - nearest), kWidestGap);
      pen.dot({across_screen(pen, place), band_level(band, music.audio)},
              1 + 9 * band * band + 2 * music.audio.pulse);
    }
  }
}

}  // namespace

std::vector<Wave> spectrum_waves() {
  return {
      {{"bars", "Spectrum bars, with the bass on the left"}, Figure::kWide, bars, {.y = -0.9F}},
      {{"ridge", "The spectrum as a mountain range, bass in the middle"}, Figure::kWide, ridge},
      {{"comb", "Fine spectrum lines that grow up and down"}, Figure::kWide, comb},
      {{"sunburst", "The spectrum as rays around a hub"}, Figure::kRound, sunburst},
      {{"crown", "The spectrum as a jagged, three-sided outline"}, Figure::kRound, crown},
      {{"gauges", "Turning arcs, one for each range of pitch"}, Figure::kRound, gauges},
      {{"lanterns", "A grid of lamps, each swelling to its own pitch"},
       Figure::kScattered,
       lanterns},
  };
}

}  // namespace emberscope
